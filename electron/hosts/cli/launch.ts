import { whole } from '#shared/api/inputs.ts';
import { openCovenant, openFile } from '../../session/opening.ts';
import type { Session } from '../../session/session.ts';
import { serveToBrowser } from '../loopback.ts';
import { say } from './printable.ts';
import { hasDisplay, runDesktop } from './run-desktop.ts';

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
