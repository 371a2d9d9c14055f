// Installs `gregis` outside the checkout, from `npm pack` and from a git URL, and does the main job with it.
// It needs the registry, so `npm test` leaves it out. It tests what is committed.
// Usage: npm run test:install -- [NODE…]   (default: the Node that runs npm, and the package's own)
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './support/gregis.ts';
import { doMainJob } from './support/main-job.ts';

const GIT_URL = `git+${pathToFileURL(ROOT)}`;
const given = process.argv.slice(2);
const nodes = new Set(
  (given.length > 0 ? given : [process.env.npm_node_execpath ?? process.execPath, process.execPath]).map(
    (node) => realpathSync(node),
  ),
);
const scratch = mkdtempSync(join(tmpdir(), 'gregis-install-'));
const folder = () => mkdtempSync(join(scratch, 'in-'));
const run = (cwd, env, command, ...words) =>
  execFileSync(command, words, { cwd, env: { ...process.env, ...env }, encoding: 'utf8' }).trim();

/** An environment whose `node` is this one, with nothing of the checkout on its path. */
function environmentOf(node) {
  const bin = folder();
  symlinkSync(node, join(bin, 'node'));
  const outside = process.env.PATH.split(delimiter).filter((entry) => !entry.includes('node_modules'));
  return { PATH: [bin, ...outside].join(delimiter), npm_config_loglevel: 'error' };
}

function pack() {
  const clone = folder();
  run(scratch, {}, 'git', 'clone', '--quiet', ROOT, clone);
  symlinkSync(join(ROOT, 'node_modules'), join(clone, 'node_modules'));
  return join(clone, run(clone, {}, 'npm', 'pack', '--silent').split('\n').at(-1));
}

try {
  const tarball = pack();
  const ways = {
    'npm pack, installed globally'(prefix, env) {
      run(prefix, env, 'npm', 'install', '--global', '--prefix', prefix, tarball);
      return join(prefix, 'bin/gregis');
    },
    'a git URL, installed globally'(prefix, env) {
      run(prefix, env, 'npm', 'install', '--global', '--install-links', '--prefix', prefix, GIT_URL);
      return join(prefix, 'bin/gregis');
    },
    'a git URL, installed in a project'(project, env) {
      writeFileSync(join(project, 'package.json'), '{}');
      run(project, env, 'npm', 'install', GIT_URL);
      return join(project, 'node_modules/.bin/gregis');
    },
  };
  for (const node of nodes) {
    const env = environmentOf(node);
    for (const [way, install] of Object.entries(ways)) {
      const place = folder();
      const gregis = install(place, env);
      mkdirSync(join(place, 'home'));
      await doMainJob([gregis], join(place, 'home'), env);
      console.log(
        `Node ${run(scratch, env, node, '--version')}, from ${way}: made, planned, printed and served.`,
      );
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
