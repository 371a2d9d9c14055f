import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { yearOf } from '#shared/covenant/calendar.ts';
import { playLongSaga } from './long-saga.ts';
import { openForCalls } from './router.ts';
import { percentile } from './timing.ts';

/** Closing a Winter, and what each screen asks for as it opens. */
async function callsFor(call) {
  const year = yearOf((await call('covenant.status')).open.settings.date);
  const magus = (await call('vis.wages')).wages[0].characterId;
  const [book] = (await call('library.list')).volumes;
  const cell = { art: 'Vim', purse: 'covenant' };
  const bare = `overview.read chronicle.dead vis.grid vis.sources vis.charter vis.wages library.list loans.list treasury.basis
    treasury.purse treasury.closedYears ledger.dates roster.names expeditions.names seasons.copies seasons.doings seasons.due`;
  return {
    ...Object.fromEntries(bare.split(/\s+/).map((path) => [path, undefined])),
    'seasons.close': { seed: 1 },
    'seasons.checklist': { seed: 1 },
    'seasons.grid': { year },
    'seasons.copyists': { itemId: book.id },
    'chronicle.page': {},
    'vis.lots': cell,
    'vis.history': cell,
    'vis.years': {},
    'library.volume': { id: book.id },
    'library.learnable': { characterId: magus },
    'treasury.cashBook': { year },
    'treasury.closedYear': { year: year - 1 },
    'ledger.entries': {},
  };
}

async function medians(home, years, runs) {
  const file = `year-${years}.covenant`;
  if (!existsSync(join(home, file))) playLongSaga(join(home, file), home, years);
  const { session, call } = openForCalls(home, file);
  const result = {};
  for (const [path, input] of Object.entries(await callsFor(call))) {
    const times = [];
    for (let run = 0; run < runs; run++) {
      const before = process.cpuUsage();
      await call(path, input);
      const { user, system } = process.cpuUsage(before);
      times.push((user + system) / 1000);
      if (session.file.history.next('undo')) await call('covenant.undo');
    }
    result[path] = percentile(times, 0.5);
  }
  session.show(null);
  return result;
}

export async function timeCentury(home, runs) {
  // The first pass only warms the compiler, which would otherwise flatter the later year.
  await medians(home, 10, runs);
  const [tenth, last] = [await medians(home, 10, runs), await medians(home, 100, runs)];
  console.log(
    '\n### A saga of 100 years\n\n| Median ms of CPU time | year 10 | year 100 | growth |\n|---|--:|--:|--:|',
  );
  for (const path of Object.keys(last).sort((a, b) => last[b] - last[a]))
    console.log(
      `| ${path} | ${tenth[path].toFixed(1)} | ${last[path].toFixed(1)} | ${(last[path] / tenth[path]).toFixed(1)} |`,
    );
}
