import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { whole } from '#shared/api/inputs.ts';
import { installation } from '../../installation.ts';
import { openCovenant, openFile } from '../../session/opening.ts';
import type { Session } from '../../session/session.ts';
import { serveToBrowser } from '../loopback.ts';
import { say, warn } from './printable.ts';

const PATIENCE_MS = 5000;
const ELECTRON = join(installation.root, 'node_modules/electron');

const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Runs Electron's own installer, and gives up if nothing has begun to arrive within a few seconds. */
async function fetchElectron(): Promise<boolean> {
  const downloads = mkdtempSync(join(tmpdir(), 'gregis-'));
  const installer = spawn(process.execPath, [join(ELECTRON, 'install.js')], {
    stdio: 'ignore',
    env: { ...process.env, TMPDIR: downloads, TEMP: downloads },
  });
  const timer = setTimeout(() => {
    const files = readdirSync(downloads, { recursive: true, encoding: 'utf8' }).map((name) =>
      statSync(join(downloads, name), { throwIfNoEntry: false }),
    );
    if (existsSync(join(ELECTRON, 'dist')) || files.some((file) => file?.isFile() && file.size > 0))
      warn('Fetching Electron, which is needed only once…');
    else installer.kill();
  }, PATIENCE_MS);
  const [code] = await once(installer, 'exit');
  clearTimeout(timer);
  rmSync(downloads, { recursive: true, force: true });
  return code === 0;
}

/** Runs the desktop app to its end, or says why it cannot. */
async function runDesktop(file?: string): Promise<string | null> {
  if (!hasDisplay()) return 'There is no display';
  if (!existsSync(ELECTRON)) return 'Electron is not part of this installation';
  if (!(await fetchElectron())) return "Electron's binary could not be downloaded";
  const binary = join(ELECTRON, 'dist', readFileSync(join(ELECTRON, 'path.txt'), 'utf8'));
  const started = Date.now();
  const desktop = spawn(binary, [installation.root, ...(file ? [`--covenant=${resolve(file)}`] : [])], {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  const [code] = await once(desktop, 'exit').catch(() => [1]);
  return code !== 0 && Date.now() - started < PATIENCE_MS ? 'Electron could not start' : null;
}

export async function serve(session: Session, file?: string, port = 0): Promise<string> {
  whole('The port', 0, 65_535).parse(port);
  if (file) openCovenant({ session }, file);
  // Closing makes the backup.
  process.on('exit', () => session.show(null));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
  return serveToBrowser(session, port);
}

export async function openApp(session: Session, file?: string): Promise<void> {
  // A bad file, or a mistyped command taken for one, is refused here where the message can be read.
  if (file) openFile(session, file).close();
  const obstacle = await runDesktop(file);
  if (!obstacle) return;
  const url = await serve(session, file);
  say(`${obstacle}, so Liber Gregis is served to your browser instead: ${url}`);
  // The address is printed, so a browser that fails to open is no loss.
  if (hasDisplay()) await (await import('open')).default(url).catch(() => undefined);
}
