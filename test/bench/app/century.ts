import { yearOf } from '#shared/covenant/calendar.ts';
import { openForCalls } from './router.ts';
import { percentile } from './timing.ts';

/** Closing a Winter, and what each screen asks for as it opens. */
async function screensOf(call) {
  const year = yearOf((await call('covenant.status')).open.settings.date);
  const characterId = (await call('vis.wages')).wages[0].characterId;
  const [{ id }] = (await call('library.list')).volumes;
  const cell = { art: 'Vim', purse: 'covenant' };
  return {
    'Close a Winter': [['seasons.close', { seed: 1 }]],
    'Its checklist': [['seasons.due'], ['seasons.checklist', { seed: 1 }]],
    Overview: [['overview.read']],
    Roster: [['roster.list']],
    Armory: [['armory.inventory', {}], ['armory.stores']],
    Expeditions: [['expeditions.list']],
    Seasons: [['seasons.grid', { year }], ['seasons.copies']],
    Chronicle: [['chronicle.page', {}], ['chronicle.dead']],
    Vis: [['vis.grid'], ['vis.sources'], ['vis.charter'], ['vis.wages']],
    'Vis: a cell': [
      ['vis.lots', cell],
      ['vis.history', cell],
    ],
    'Vis: all the years': [['vis.years', {}]],
    Library: [['library.list'], ['loans.list'], ['roster.names', { status: 'active' }]],
    'Library: who can learn what': [['library.learnable', { characterId }]],
    'Library: a book, and Copy…': [
      ['library.volume', { id }],
      ['seasons.copies'],
      ['seasons.copyists', { itemId: id }],
    ],
    Treasury: [
      ['treasury.basis'],
      ['treasury.purse'],
      ['treasury.closedYears'],
      ['treasury.cashBook', { year }],
      ['treasury.closedYear', { year: year - 1 }],
    ],
    Ledger: [['ledger.entries', {}], ['ledger.dates'], ['roster.names'], ['expeditions.names']],
  };
}

async function medians(home, file, runs) {
  const { session, call } = openForCalls(home, file);
  const result = {};
  for (const [screen, calls] of Object.entries(await screensOf(call))) {
    const times = [];
    for (let run = 0; run < runs; run++) {
      const before = process.cpuUsage();
      for (const [path, input] of calls) await call(path, input);
      const { user, system } = process.cpuUsage(before);
      times.push((user + system) / 1000);
      if (session.file.history.next('undo')) await call('covenant.undo');
    }
    result[screen] = percentile(times, 0.5);
  }
  session.show(null);
  return result;
}

export async function timeCentury(home, sagaOf, runs) {
  // The first pass only warms the compiler, which would otherwise flatter the later year.
  await medians(home, sagaOf(10), runs);
  const [tenth, last] = [await medians(home, sagaOf(10), runs), await medians(home, sagaOf(100), runs)];
  console.log(
    '\n### A saga of 100 years\n\n| Median ms of CPU time | year 10 | year 100 | growth |\n|---|--:|--:|--:|',
  );
  for (const screen of Object.keys(last).sort((a, b) => last[b] - last[a]))
    console.log(
      `| ${screen} | ${tenth[screen].toFixed(1)} | ${last[screen].toFixed(1)} | ${(last[screen] / tenth[screen]).toFixed(1)} |`,
    );
}
