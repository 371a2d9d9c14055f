import { join } from 'node:path';
import { createHandler } from '#electron/app/handler.ts';
import { appRouter } from '#electron/app/router.ts';
import { browserHost } from '#electron/hosts/browser.ts';
import { openCovenant } from '#electron/session/opening.ts';
import { Session } from '#electron/session/session.ts';
import { userFolders } from '#electron/session/user-folders.ts';
import { percentile, timed } from './timing.ts';

/** Times big parties, and how long the main thread is held up meanwhile. */
export async function timeHosts(home, file) {
  const session = new Session(userFolders(home));
  openCovenant({ session }, join(home, file));
  const host = browserHost(home);
  const [api, handler] = [appRouter.createCaller({ session, host }), createHandler(session, host)];
  const atHome = (await api.roster.names()).filter(({ awayOn }) => !awayOn).sort((a, b) => a.id - b.id);
  const draftOf = async (carriers) => {
    const party = atHome.slice(0, Math.round(carriers / 0.9)).map(({ id }) => id);
    return (await api.expeditions.create({ name: `A host of ${carriers}`, days: 7, party })).id;
  };
  async function measure(name, work) {
    const times = [];
    let [last, stall] = [performance.now(), 0];
    const ticker = setInterval(() => {
      stall = Math.max(stall, performance.now() - last);
      last = performance.now();
    }, 1);
    for (let run = 0; run < 5; run++) {
      times.push(await timed(() => work(run)));
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    clearInterval(ticker);
    console.log(
      `| ${name} | ${[times[0], percentile(times, 0.5), stall].map((time) => time.toFixed(0)).join(' | ')} |`,
    );
  }

  console.log('\n### Big parties\n\n| ms | First | Median | Longest hold-up |\n|---|--:|--:|--:|');
  const [sixty, id] = [await draftOf(60), await draftOf(400)];
  await api.expeditions.board({ id: sixty });
  const body = JSON.stringify({ order: { kind: 'all', id: sixty }, format: 'A4', intent: 'preview' });
  await measure('Manifest and cards for 60 carriers', async () =>
    (await handler.fetch(new Request('http://app/api/paper', { method: 'POST', body }))).arrayBuffer(),
  );
  await measure('Change the days and plan again for 400 carriers', async (run) => {
    await api.expeditions.edit({ id, changes: { days: 8 + run } });
    JSON.stringify(await api.expeditions.board({ id }));
  });
  session.show(null);
}
