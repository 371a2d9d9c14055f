import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gregis } from '../../support/gregis.ts';
import { timeCentury } from './century.ts';
import { timeHosts } from './hosts.ts';
import { timeRouter } from './router.ts';
import { generate, SIZES } from './saga.ts';
import { timeScreens } from './screens.ts';
import { report, timed } from './timing.ts';

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: 'router,screens,commands,hosts,century' },
    sizes: { type: 'string', default: 'usual,tenth,large' },
    runs: { type: 'string', default: '20' },
    rows: { type: 'string' },
  },
});
const [runs, rows, sizes] = [Number(values.runs), Number(values.rows ?? Infinity), values.sizes.split(',')];
const home = mkdtempSync(join(tmpdir(), 'gregis-bench-'));
const fileOf = (size) => `${size}.covenant`;

async function timeCommands(size) {
  writeFileSync(join(home, 'stock.csv'), 'Item,Qty,Weight\nAnvil,2,90\n');
  const party = Array.from({ length: 10 }, (_, index) => index + 10).flatMap((index) => [
    '--party',
    roster(size)[index],
  ]);
  const commands = {
    'show roster --json': ['show', 'roster', '--json'],
    'show stock --json': ['show', 'stock', '--json'],
    'plan, for ten': ['plan', '--days', '7', ...party],
    'plan --pdf, for ten': ['plan', '--days', '7', '--pdf', 'out.pdf', ...party],
    'import, one row': ['import', 'stock.csv'],
    'export .csv': ['export', 'out.csv'],
    'export .json': ['export', 'out.json'],
    'export .xlsx': ['export', 'out.xlsx'],
    check: ['check'],
  };
  const run = (...words) =>
    timed(() => {
      const { status, stderr } = gregis(home, ...words);
      if (status !== 0) throw new Error(stderr);
    });
  const times = { new: [await run('new', `new-${size}.covenant`)] };
  for (const [name, [verb, ...words]] of Object.entries(commands))
    times[name] = [await run(verb, fileOf(size), ...words), await run(verb, fileOf(size), ...words)];
  return times;
}

const rosters = {};
function roster(size) {
  rosters[size] ??= gregis(home, 'show', fileOf(size), 'roster', '--json')
    .json()
    .map(({ name }) => name);
  return rosters[size];
}

async function bySize(measure) {
  const results = {};
  for (const size of sizes) results[size] = await measure(size);
  return results;
}

console.log(`Node ${process.version}, ${cpus().length} ${process.arch} cores, ${runs} runs`);
if (values.only !== 'century')
  for (const size of sizes) generate(join(home, fileOf(size)), home, SIZES[size]);
const wanted = (part) => values.only.includes(part);

if (wanted('router'))
  report('Through the router', await bySize((size) => timeRouter(home, fileOf(size), runs)), rows);
if (wanted('screens')) {
  const screens = Object.entries(await bySize((size) => timeScreens(home, fileOf(size), runs)));
  report(
    'On screen, from input to paint',
    Object.fromEntries(screens.map(([size, { times }]) => [size, times])),
    rows,
  );
  for (const name of Object.keys(screens[0][1].others))
    console.log(`| ${name} | ${screens.map(([, { others }]) => others[name].toFixed(0)).join(' | ')} | |`);
}
if (wanted('commands')) report('On the command line', await bySize(timeCommands), rows);
if (wanted('hosts') && sizes.includes('large')) await timeHosts(home, fileOf('large'));
if (wanted('century')) await timeCentury(home, runs);
rmSync(home, { recursive: true });
