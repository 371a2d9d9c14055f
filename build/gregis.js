#!/usr/bin/env node
// Plain JavaScript, since it must run on whatever Node it finds. SQLite crashes without Node-API 10,
// so there it starts again on the Node that is installed with the package.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

function fail(message) {
  console.error(message);
  process.exit(1);
}

const tooOld = () =>
  fail(
    `Liber Gregis needs Node 24 (or 22.14 and later), and this is ${process.version}. Upgrade Node, or install again with scripts allowed.`,
  );

function restartOnNewerNode() {
  const newer = createRequire(import.meta.url)
    .resolve.paths('node')
    .map((folder) => join(folder, 'node/bin', process.platform === 'win32' ? 'node.exe' : 'node'))
    .find(existsSync);
  if (!newer || process.env.GREGIS_RESTARTED) tooOld();
  const child = spawn(newer, process.argv.slice(1), {
    stdio: 'inherit',
    env: { ...process.env, GREGIS_RESTARTED: '1' },
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
  child.on('error', tooOld);
  child.on('exit', (code) => process.exit(code ?? 1));
}

const program = new URL('../dist/main/cli.js', import.meta.url);

if (Number(process.versions.napi) < 10) restartOnNewerNode();
else if (!existsSync(program)) fail('Liber Gregis is not built yet. Run “npm run build”.');
else {
  (await import('node:module')).enableCompileCache?.();
  await import(program);
}
