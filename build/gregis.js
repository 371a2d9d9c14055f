#!/usr/bin/env node
// Plain JavaScript, since it must run on whatever Node it finds. SQLite crashes below Node 22,
// so there it starts again on the Node that is installed with the package.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

function fail(message) {
  console.error(message);
  process.exit(1);
}

function restartOnNewerNode() {
  const newer = createRequire(import.meta.url)
    .resolve.paths('node')
    .flatMap((folder) => ['node', 'node.exe'].map((name) => join(folder, 'node/bin', name)))
    .find(existsSync);
  if (!newer)
    fail(
      `Liber Gregis needs Node 22 or later, and this is ${process.version}. Upgrade Node, or install again with scripts allowed.`,
    );
  const child = spawn(newer, process.argv.slice(1), { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
  child.on('exit', (code) => process.exit(code ?? 1));
}

const program = new URL('../dist/main/cli.js', import.meta.url);

if (Number.parseInt(process.versions.node, 10) < 22) restartOnNewerNode();
else if (!existsSync(program)) fail('Liber Gregis is not built yet. Run “npm run build”.');
else {
  (await import('node:module')).enableCompileCache?.();
  await import(program);
}
