// Fails on an import that points up the main process's layers, and on any cycle between files or sibling folders.
import { globSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';

/** From the top. Each imports only from those below it; what shares a line may import its neighbours. */
const LAYERS = [
  'main.ts shell hosts',
  'app',
  'features/import features/export features/printing features/founding features/search features/overview',
  'features/seasons features/health features/road features/expeditions',
  'features',
  'session',
  'store',
  'document',
  'formats explain.ts installation.ts',
].map((line) => line.split(' ').map((name) => `electron/${name}`));
const HOLDINGS = LAYERS.findIndex(([name]) => name === 'electron/features');
const READERS = 'electron/features/import/read';

const within = (path: string, folder: string): boolean => `${path}/`.startsWith(`${folder}/`);
const layerOf = (path: string): number =>
  LAYERS.findIndex((names) => names.some((name) => within(path, name)));

function breach(from: string, to: string): string | null {
  if (!within(from, 'electron') || !within(to, 'electron')) return null;
  if (layerOf(from) < 0) return 'it is in no layer';
  if (layerOf(to) < layerOf(from)) return 'that is a higher layer';
  if (layerOf(from) === HOLDINGS && layerOf(to) === HOLDINGS && from.split('/')[2] !== to.split('/')[2])
    return 'these features do not import one another';
  return within(from, READERS) && !within(to, READERS) && layerOf(to) < LAYERS.length - 1
    ? 'reading knows no database'
    : null;
}

const faults: string[] = [];
/** Between two files or folders that stand side by side, with an import that shows why. */
const edges = new Map<string, Map<string, string>>();

for (const file of globSync('{electron,shared,renderer}/**/*.{ts,tsx}')) {
  const from = file.replaceAll(sep, '/');
  for (const [, named = ''] of readFileSync(file, 'utf8').matchAll(
    /(?:from |import\(|import )'([.#][^']*)'/g,
  )) {
    const to = named.startsWith('#') ? named.slice(1) : posix.join(posix.dirname(from), named);
    const cause = breach(from, to);
    if (cause) faults.push(`${from} may not import ${to}: ${cause}.`);
    const [here, there] = [from.split('/'), to.split('/')];
    const depth = here.findIndex((part, index) => part !== there[index]) + 1;
    const [a = '', b = ''] = [here, there].map((parts) => parts.slice(0, depth).join('/'));
    edges.set(a, (edges.get(a) ?? new Map()).set(b, `${from} → ${to}`));
  }
}

const visited = new Set<string>();
function visit(node: string, trail: [node: string, why: string][]): void {
  const start = trail.findIndex(([earlier]) => earlier === node);
  if (start >= 0) faults.push(['A cycle:', ...trail.slice(start).map(([, why]) => why)].join('\n  '));
  if (visited.has(node)) return;
  visited.add(node);
  for (const [next, why] of edges.get(node) ?? []) visit(next, [...trail, [node, why]]);
}
for (const node of edges.keys()) visit(node, []);

console.log(faults.join('\n') || 'Imports point one way, with no cycles.');
process.exitCode = faults.length > 0 ? 1 : 0;
