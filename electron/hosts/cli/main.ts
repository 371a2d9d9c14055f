import { inspect } from 'node:util';
import { explain } from '../../explain.ts';
import { log } from '../../session/log.ts';
import { Session } from '../../session/session.ts';
import { userFolders } from '../../session/user-folders.ts';
import { printable } from './printable.ts';
import { createProgram } from './program.ts';

const session = new Session(userFolders());

// As when the output is piped to `head`.
process.stdout.on('error', () => process.exit());

try {
  await createProgram(session).parseAsync();
} catch (error) {
  if (!explain(error)) log(session.folders.data, `gregis ${process.argv[2]}`, error);
  console.error(printable(explain(error) ?? inspect(error)));
  process.exitCode = 1;
}
