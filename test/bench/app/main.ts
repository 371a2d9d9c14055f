import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gregis } from '../../support/gregis.ts';
import { timeCentury } from './century.ts';
import { timeHosts } from './hosts.ts';
import { playLongSaga } from './long-saga.ts';
import { timeRouter } from './router.ts';
import { generate, SIZES } from './saga.ts';
import { timeScreens } from './screens.ts';
import { report, timed } from './timing.ts';

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: 'router,odd,screens,commands,hosts,century' },
    sizes: { type: 'string', default: 'usual,tenth,large' },
    runs: { type: 'string', default: '20' },
    rows: { type: 'string' },
    // Only the procedures whose names match.
    match: { type: 'string', default: '' },
    // A folder that keeps the generated covenants from one run to the next.
    keep: { type: 'string' },
  },
});
const [runs, rows, sizes] = [Number(values.runs), Number(values.rows ?? Infinity), values.sizes.split(',')];
const home = mkdtempSync(join(tmpdir(), 'gregis-bench-'));
const kept = values.keep ?? join(home, 'generated');
mkdirSync(kept, { recursive: true });

/** Each part gets a fresh copy, so that none is timed on what another left behind. */
function copyOf(name, make) {
  const file = `${name}.covenant`;
  if (!existsSync(join(kept, file))) make(join(kept, file));
  copyFileSync(join(kept, file), join(home, file));
  return file;
}
const covenantOf = (size) => copyOf(size, (path) => generate(path, home, SIZES[size]));
const sagaOf = (years) => copyOf(`year-${years}`, (path) => playLongSaga(path, home, years));

async function timeCommands(size) {
  writeFileSync(join(home, 'stock.csv'), 'Item,Qty,Weight\nAnvil,2,90\n');
  const file = covenantOf(size);
  const roster = gregis(home, 'show', file, 'roster', '--json').json();
  const party = roster.slice(10, 20).flatMap(({ name }) => ['--party', name]);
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
    times[name] = [await run(verb, file, ...words), await run(verb, file, ...words)];
  return times;
}

async function bySize(measure) {
  const results = {};
  for (const size of sizes) results[size] = await measure(size);
  return results;
}

console.log(`Node ${process.version}, ${cpus().length} ${process.arch} cores, ${runs} runs`);
const wanted = (part) => values.only.includes(part);

// The other covenants are only for comparison.
const runsAt = (size) => (size === 'large' ? runs : Math.ceil(runs * 0.4));
const throughRouter = (size) => timeRouter(home, covenantOf(size), runsAt(size), new RegExp(values.match));

if (wanted('router')) report('Through the router', await bySize(throughRouter), rows);
if (wanted('odd')) report('In odd shapes', { odd: await throughRouter('odd') }, rows);
if (wanted('screens')) {
  const screens = Object.entries(await bySize((size) => timeScreens(home, covenantOf(size), runsAt(size))));
  report(
    'On screen, from input to paint',
    Object.fromEntries(screens.map(([size, { times }]) => [size, times])),
    rows,
  );
  for (const name of Object.keys(screens[0][1].others))
    console.log(`| ${name} | ${screens.map(([, { others }]) => others[name].toFixed(0)).join(' | ')} | | |`);
}
if (wanted('commands')) report('On the command line', await bySize(timeCommands), rows);
if (wanted('hosts') && sizes.includes('large')) await timeHosts(home, covenantOf('large'));
if (wanted('century')) await timeCentury(home, sagaOf, runs);
rmSync(home, { recursive: true });
