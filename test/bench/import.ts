// Times imports of 1,000 and 10,000 rows, through the router and through the built command line.
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import writeXlsx from 'write-excel-file/node';
import { appRouter } from '#electron/app/router.ts';
import { browserHost } from '#electron/hosts/browser.ts';
import { openFile } from '#electron/session/opening.ts';
import { Session } from '#electron/session/session.ts';
import { userFolders } from '#electron/session/user-folders.ts';
import { gregis } from '../support/gregis.ts';

const RUNS = 3;
const LIMIT = { seconds: 2, growth: 12 };

const GOODS = ['Tallow jar', 'Wax tablet', 'Eel trap', 'Bolt of linen', 'Iron hinge'];
// 140 different outfits, of three things each.
const WEAPONS = ['axe', 'short bow', 'long spear', 'longsword', 'mace', 'Sword, Short', 'pole axe'];
const EXTRAS = ['heater shield', 'dagger', 'round shield', 'knife'];
const ARMOR = [
  'full metal scale armor',
  'partial heavy leather',
  'partial chain mail',
  'gambeson',
  'full chain mail',
];
const nth = (choices, n) => choices[n % choices.length];

// Every row is a new item or a new character, which is the most work that a row can be.
const TABLES = {
  stock: {
    headings: ['Item', 'Quantity', 'Weight', 'Notes'],
    row: (n) => [`${nth(GOODS, n)} ${n}`, 1 + (n % 40), (1 + (n % 90)) / 4, `Shelf ${n % 17}`],
  },
  characters: {
    headings: ['Name', 'Role', 'Strength', 'Size', 'Equipment'],
    row: (n) => [
      `Grog ${n}`,
      'grog',
      (n % 7) - 3,
      0,
      [WEAPONS, EXTRAS, ARMOR].map((choices) => nth(choices, n)).join('; '),
    ],
  },
};
const FORMATS = { csv: (rows) => Papa.unparse(rows), xlsx: (rows) => writeXlsx(rows).toBuffer() };

const home = mkdtempSync(join(tmpdir(), 'gregis-bench-'));
const [blank, covenant] = [join(home, 'Blank.covenant'), join(home, 'Bench.covenant')];

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

function run(...words) {
  const { status, stdout, stderr } = gregis(home, ...words);
  if (status !== 0) throw new Error(stderr);
  return stdout;
}

function expectAdded(printed, count) {
  if (!printed.includes(`${count.toLocaleString('en')} added`))
    throw new Error(`Not all were added: ${printed}`);
}

const ROUTES = {
  async router(name, count) {
    const session = new Session(userFolders(home));
    session.show(openFile(session, covenant));
    const api = appRouter.createCaller({ session, host: browserHost(home) });
    const sources = [{ name, base64: readFileSync(join(home, name), 'base64') }];
    const time = await seconds(async () =>
      expectAdded((await api.import.accept({ sources })).summary, count),
    );
    session.show(null);
    return time;
  },
  'command line': (name, count) => seconds(() => expectAdded(run('import', covenant, name), count)),
};

async function median(route, name, count) {
  const times = [];
  for (let turn = 0; turn < RUNS; turn++) {
    copyFileSync(blank, covenant);
    times.push(await route(name, count));
  }
  return times.sort((a, b) => a - b)[Math.floor(RUNS / 2)];
}

try {
  run('new', blank);
  console.log(`${cpus()[0]?.model}, Node ${process.version}; the median of ${RUNS} runs.\n`);
  console.log('| Table | File | Through | 1,000 rows | 10,000 rows | Growth | Limits |');
  console.log('|---|---|---|---|---|---|---|');
  for (const [table, { headings, row }] of Object.entries(TABLES)) {
    for (const [format, write] of Object.entries(FORMATS)) {
      for (const [through, route] of Object.entries(ROUTES)) {
        const times = [];
        for (const count of [1000, 10_000]) {
          const name = `${table}.${format}`;
          const rows = Array.from({ length: count }, (_, n) => row(n));
          writeFileSync(join(home, name), await write([headings, ...rows]));
          times.push(await median(route, name, count));
        }
        const [few, many] = times;
        const met = many < LIMIT.seconds && many / few <= LIMIT.growth;
        if (!met) process.exitCode = 1;
        const figures = `${few.toFixed(2)} s | ${many.toFixed(2)} s | ${(many / few).toFixed(1)}×`;
        console.log(`| ${table} | ${format} | ${through} | ${figures} | ${met ? 'met' : 'missed'} |`);
      }
    }
  }
} finally {
  rmSync(home, { recursive: true, force: true });
}
