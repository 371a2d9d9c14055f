// Starts an installed desktop app on the sample covenant, and prints and imports with it.
// Its fuses forbid Node's inspector, so it is reached through Chromium's. Usage: node test/smoke.ts PROGRAM
import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { gregis } from './support/gregis.ts';
import { useEveryPart } from './support/smoke.ts';

const PORT = 9333;
const [program] = process.argv.slice(2);
const home = mkdtempSync(join(tmpdir(), 'gregis-smoke-'));
gregis(home, 'new', 'Greyfen.covenant', '--sample');

const app = spawn(program, [`--remote-debugging-port=${PORT}`, join(home, 'Greyfen.covenant')], {
  env: { ...process.env, GREGIS_HOME: home },
  stdio: 'inherit',
});
try {
  let page = null;
  await expect(async () => {
    page = (await chromium.connectOverCDP(`http://127.0.0.1:${PORT}`)).contexts()[0].pages()[0];
    expect(page.url()).toBe('app://gregis/');
  }).toPass({ timeout: 120_000 });
  await useEveryPart(page);
  expect(gregis(home, 'check', 'Greyfen.covenant').status).toBe(0);
  console.log(`${program} started, printed and imported.`);
} finally {
  app.kill('SIGKILL');
}
