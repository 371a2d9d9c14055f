import { execFileSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import { findBrowser } from '../../../build/browser.ts';
import { serve } from '../../support/gregis.ts';
import { percentile, timed } from './timing.ts';

/** Runs in the page. An action lasts from its input event to the frame after the last change that it causes. */
function installStopwatch() {
  const watch = { input: 0, painted: 0, pending: 0, answered: 0 };
  const { fetch } = window;
  window.fetch = async (url, init) => {
    watch.pending += 1;
    return fetch(url, init).finally(() => {
      watch.pending -= 1;
      watch.answered = performance.now();
    });
  };
  for (const type of ['click', 'keydown'])
    addEventListener(type, (event) => Object.assign(watch, { input: event.timeStamp }), true);
  // Advice arrives when it is ready and holds nothing up. It is timed through the router.
  const isAdvice = ({ target, addedNodes }) =>
    [target, ...addedNodes].some((node) =>
      (node.closest ? node : node.parentElement)?.closest('[aria-label="Ease the march"]'),
    );
  new MutationObserver((changes) => {
    if (changes.every(isAdvice)) return;
    requestAnimationFrame(() => setTimeout(() => Object.assign(watch, { painted: performance.now() })));
  }).observe(document, { subtree: true, childList: true, characterData: true });
  window.lap = async () => {
    do await new Promise((resolve) => setTimeout(resolve, 30));
    while (
      watch.pending > 0 ||
      performance.now() - Math.max(watch.input, watch.painted, watch.answered) < 120
    );
    return watch.painted - watch.input;
  };
}

const scrollFrames = (page) =>
  page.locator('.data-table').evaluate(async (table) => {
    const gaps = [];
    for (let frame = 0, last = performance.now(); frame < 120; frame++) {
      table.scrollTop += 76;
      await new Promise(requestAnimationFrame);
      gaps.push(performance.now() - last);
      last = performance.now();
    }
    table.scrollTop = 0;
    return gaps;
  });

export async function timeScreens(home, file, runs) {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(installStopwatch);
  let server = null;
  const opening = [];
  for (let run = 0; run < 5; run++) {
    await server?.stop();
    opening.push(
      await timed(async () => {
        server = await serve(home, file);
        await page.goto(server.url);
        await page.waitForFunction(() => document.querySelector('.leads'));
      }),
    );
  }

  const times = {};
  const note = async (name, act) => {
    await act();
    times[name] = [...(times[name] ?? []), await page.evaluate('lap()')];
  };
  // Found by CSS, since a search by role would itself keep the page busy.
  const click = (name, text, within = '') =>
    note(name, () => page.locator(`${within} button`, { hasText: text }).first().click());
  const press = (name, key) => note(name, () => page.keyboard.press(key));
  for (let run = 0; run < runs; run++) {
    await click('Open the roster', 'Roster', 'nav');
    await click('Open a character', /fitz/, 'tbody');
    await click('Open the armory', 'Armory', 'nav');
    await click('Sort the stock', 'At home', 'thead');
    await page.locator('[type=search]').focus();
    await press('Filter the stock', 'e');
    await page
      .locator('[aria-label^="Target of"]')
      .first()
      .fill(String(run + 1));
    await press('Edit the stock in its table', 'Enter');
    await click('Open an item', /./, 'tbody');
    await click('Open the kits', 'Kits');
    await click('Open the restock list', 'Restock');
    await click('Open the library', 'Library', 'nav');
    await click('Sort the library', 'Quality', 'thead');
    await click('Filter the library by an Art', 'Cr', '.arts-glance');
    await click('Open a book', /./, 'tbody');
    await click('Open Devices', 'Devices', 'nav');
    await click('Open a device', /./, 'tbody');
    await click('Open Treasury', 'Treasury', 'nav');
    await page.locator('.what-if input').first().focus();
    await press('Type a what-if', '3');
    await click('Open the covenfolk', 'Covenfolk');
    for (const screen of [
      'Overview',
      'Seasons',
      'Vis',
      'Chronicle',
      'Ledger',
      'Reckoner',
      'Covenant',
      'Help',
      'Expeditions',
    ])
      await click(`Open ${screen}`, screen, 'nav');
    await click('Open the pack board', 'The draft');
    await page.locator('[aria-label=Days]').fill(String(11 + run));
    await press('Change the days', 'Enter');
    await click('Ask why a thing is where it is', 'Saw', '.chips');
    await click('Move and pin a thing', /fitz/, '.move-to');
    await click('Undo', 'Undo', 'nav');
    await press('Open the search', 'Control+k');
    await press('Search', 'a');
    for (const _ of [1, 2]) await page.keyboard.press('Escape');
    await click('Open Expeditions', 'Expeditions', 'nav');
    await click('Open the road', 'The road');
    await press('Packs down or up', 'p');
    await press('A day passes', 'd');
    await click('Undo', 'Undo', 'nav');
    await click('Open the homecoming', 'Come home');
    await page.keyboard.press('Escape');
  }
  await click('Open the armory', 'Armory', 'nav');
  const frame = percentile(await scrollFrames(page), 0.95);
  const memory = () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)])) / 1024;
  const megabytes = memory();
  await click('Open Expeditions', 'Expeditions', 'nav');
  await click('Open the pack board', 'The draft');
  const preview = await timed(async () => {
    await page.locator('.actions button', { hasText: 'Print' }).click();
    await page.waitForFunction(() => document.querySelector('canvas[data-drawn]'));
  });
  const printing = memory();
  await browser.close();
  await server.stop();
  return {
    times,
    others: {
      'From launch to the first screen, ms': percentile(opening, 0.5),
      'A frame while scrolling the stock, ms': frame,
      'The main process after all that, MB': megabytes,
      'The first page of the first print preview, ms': preview,
      'The main process while printing, MB': printing,
    },
  };
}
