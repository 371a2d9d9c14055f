import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createHandler } from '#electron/app/handler.ts';
import { appRouter } from '#electron/app/router.ts';
import { browserHost } from '#electron/hosts/browser.ts';
import { openCovenant } from '#electron/session/opening.ts';
import { Session } from '#electron/session/session.ts';
import { userFolders } from '#electron/session/user-folders.ts';
import { fail, timed } from './timing.ts';

/** These open, copy or check a whole file, or need a dialog. Opening and checking are timed on screen and on the command line. */
const WHOLE_FILE =
  /^(founding\.\w+|covenant\.(openKnown|choose|close|saveCopy|restore|dismiss|reportCrash)|ledger\.check)$/;

/** The input for each procedure. A list gives commands to run first; the function then has their results. */
async function casesFor(call) {
  const trips = await call('expeditions.list');
  const idOf = (name) => trips.find((trip) => trip.name === name).id;
  const [id, away, closed] = ['The draft', 'The road', 'Errand 0'].map(idOf);
  const { manifest } = await call('expeditions.board', { id });
  const [grog, shared] = [manifest.carriers[0].id, manifest.shared[0]];
  const [walker, other] = (await call('road.view', { id: away })).manifest.carriers;
  const held = { ...walker.things[0], characterId: walker.id, quantity: 1 };
  const [food, bow] = await Promise.all(
    ["Day's food", 'Short bow'].map(async (name) => (await call('armory.named', { name })).id),
  );
  const stack = {
    ...(await call('armory.holdings', { itemIds: [food] })).find(({ holderId }) => holderId === 1),
    quantity: 1,
  };
  const spare = (await call('roster.names')).find(({ name }) => name.endsWith(' 20')).id;
  const sources = [{ name: 'a.csv', base64: btoa('Item,Qty,Weight\nAnvil,2,90\nSaw,9,2.5') }];
  const loot = { id: away, event: { kind: 'loot', line: '300 lb silver', group: 0 } };
  const after = (first, input) => ({ first, input });
  const newStore = ['armory.addStore', { name: 'Loft', kind: 'store' }];
  const packsDown = { id: away, down: true };
  const known = {
    call,
    id,
    away,
    closed,
    manifest,
    grog,
    shared,
    walker,
    other,
    held,
    food,
    bow,
    stack,
    spare,
    sources,
    loot,
    after,
    newStore,
    packsDown,
  };
  const cases = {};
  for (const file of readdirSync(join(import.meta.dirname, 'cases')))
    Object.assign(cases, await (await import(`./cases/${file}`)).cases(known));
  return cases;
}

export function openForCalls(home, file) {
  const session = new Session(userFolders(home));
  openCovenant({ session }, join(home, file));
  const handler = createHandler(session, browserHost(home));
  async function call(path, input?) {
    const request = new Request(`http://app/api/trpc/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(input),
    });
    const { result, error } = await (await handler.fetch(request)).json();
    if (error) throw new Error(`${path}: ${error.message}`);
    return result.data;
  }
  return { session, call };
}

/** Times every query and command from Request to parsed Response, with each commit going to the disk. */
export async function timeRouter(home, file, runs, match) {
  const { session, call } = openForCalls(home, file);
  const cases = await casesFor(call);
  const times = { 'covenant.undo': [], 'covenant.redo': [] };
  const unmeasured = Object.keys(appRouter._def.procedures).filter(
    (path) => !(path in cases || path in times || WHOLE_FILE.test(path)),
  );
  if (unmeasured.length > 0) fail(`No benchmark for ${unmeasured.join(', ')}`);
  const undoAll = async () => {
    while (session.file.history.next('undo')) await call('covenant.undo');
  };

  for (const [path, given] of Object.entries(cases).filter(([path]) => match.test(path))) {
    const laps = [];
    try {
      for (let run = 0; run < runs; run++) {
        const [first, firstInput] = given?.first ?? [];
        const input = first
          ? given.input(await call(first, firstInput instanceof Function ? firstInput(run) : firstInput))
          : given;
        laps.push(await timed(() => call(path, input)));
        if (session.file.history.next('undo'))
          for (const step of ['covenant.undo', 'covenant.redo'])
            times[step].push(await timed(() => call(step)));
        await undoAll();
      }
      times[path] = laps;
    } catch (error) {
      fail(`${file}, ${path}: ${error.message}`);
      await undoAll();
    }
  }
  session.show(null);
  return times;
}
