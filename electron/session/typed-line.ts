import type { Db } from '../document/connection.ts';
import type { Done } from './session.ts';

/**
 * Knows one wording of a typed line. It gives the command that the line asks for, or null if the line is not its own.
 * It only reads: the command is rehearsed as the line is typed, and its label is what the storyguide sees before Enter.
 */
export type LineReader = (db: Db, line: string) => (() => Done) | null;
