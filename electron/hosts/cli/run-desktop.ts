import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { installation } from '../../installation.ts';
import { warn } from './printable.ts';

const PATIENCE_MS = 5000;
const COMPLAINTS_KEPT = 20_000;
const NOT_DOWNLOADED = "Electron's binary could not be downloaded";

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** How a program ended, and the first of what it wrote to standard error. */
async function endOf(child: ChildProcess): Promise<{ status: number | string; complaints: string }> {
  let complaints = '';
  child.stderr?.setEncoding('utf8').on('data', (text) => {
    if (complaints.length < COMPLAINTS_KEPT) complaints += text;
  });
  const [code, signal] = await once(child, 'close').catch((error: Error) => [error.message]);
  return { status: code ?? signal, complaints };
}

/** Runs Electron's own installer, and gives up if nothing has begun to arrive within a few seconds. Says why it failed. */
async function installElectron(electron: string): Promise<string | null> {
  const downloads = mkdtempSync(join(tmpdir(), 'gregis-'));
  const installer = spawn(process.execPath, [join(electron, 'install.js')], {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, TMPDIR: downloads, TEMP: downloads },
  });
  const timer = setTimeout(() => {
    const files = readdirSync(downloads, { recursive: true, encoding: 'utf8' }).map((name) =>
      statSync(join(downloads, name), { throwIfNoEntry: false }),
    );
    if (existsSync(join(electron, 'dist')) || files.some((file) => file?.isFile() && file.size > 0))
      warn('Fetching Electron, which is needed only once…');
    else installer.kill();
  }, PATIENCE_MS);
  const { status, complaints } = await endOf(installer);
  clearTimeout(timer);
  rmSync(downloads, { recursive: true, force: true });
  if (status === 0) return null;
  if (installer.killed) return NOT_DOWNLOADED;
  const [, kind, cause = `exit status ${status}`] = /^(\w*Error)\b.*?: (.+)/m.exec(complaints) ?? [];
  return kind === 'HTTPError' || cause === 'fetch failed'
    ? NOT_DOWNLOADED
    : `Electron could not be installed (${cause})`;
}

/** Runs the desktop app to its end, or says why it cannot start. */
export async function runDesktop(
  file?: string,
  electron = join(installation.root, 'node_modules/electron'),
): Promise<string | null> {
  if (!hasDisplay()) return 'There is no display';
  if (!existsSync(electron)) return 'Electron is not part of this installation';
  const obstacle = await installElectron(electron);
  if (obstacle) return obstacle;
  const binary = join(electron, 'dist', readFileSync(join(electron, 'path.txt'), 'utf8'));
  const started = Date.now();
  const desktop = spawn(binary, [installation.root, ...(file ? [`--covenant=${resolve(file)}`] : [])], {
    stdio: ['inherit', 'inherit', 'pipe'],
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  desktop.stderr.pipe(process.stderr);
  const { status, complaints } = await endOf(desktop);
  if (status === 0) return null;
  // However late it comes: the system may take long over the dump of an abort.
  if (/SUID sandbox helper|No usable sandbox/.test(complaints)) {
    const helper = `'${join(electron, 'dist/chrome-sandbox').replaceAll("'", `'\\''`)}'`;
    warn(
      `To let Electron use its sandbox, run this once:\n  sudo chown root ${helper} && sudo chmod 4755 ${helper}`,
    );
    return "This system does not allow Electron's sandbox";
  }
  if (Date.now() - started < PATIENCE_MS) return 'Electron could not start';
  throw new Refusal(`The desktop app stopped unexpectedly (${status}). All that it showed as saved is kept.`);
}
