import { explain } from '../../explain.ts';
import { log, logPath } from '../../session/log.ts';
import { Session } from '../../session/session.ts';
import { userFolders } from '../../session/user-folders.ts';
import { warn } from './printable.ts';
import { createProgram } from './program.ts';

const session = new Session(userFolders());

function fail(error: unknown): void {
  const { data } = session.folders;
  const cause = explain(error);
  if (!cause) log(data, `gregis ${process.argv[2]}`, error);
  warn(
    cause ??
      `Liber Gregis failed: ${error instanceof Error ? error.message : error}\nThe details are in ${logPath(data)}`,
  );
  process.exitCode = 1;
}

process.on('uncaughtException', (error) => {
  fail(error);
  process.exit();
});
process.stderr.on('error', () => undefined);
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The reader has all that it wants, as when the output is piped to `head`.
  if (error.code === 'EPIPE') process.exit();
  warn(`The output could not be written. ${explain(error) ?? error.message}`);
  process.exit(1);
});

await createProgram(session).parseAsync().catch(fail);
