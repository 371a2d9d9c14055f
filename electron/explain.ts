import { ZodError } from 'zod';
import { Refusal } from '#shared/refusal.ts';

const DAMAGED = 'The covenant file is damaged.';
export const READ_ONLY = 'The file or its folder is read-only, so nothing can be saved.';
const FULL = 'The disk is full, so nothing can be saved.';

const BY_CODE: Record<string, string> = {
  SQLITE_NOTADB: 'That is not a covenant file.',
  SQLITE_CORRUPT: DAMAGED,
  SQLITE_READONLY: READ_ONLY,
  SQLITE_FULL: FULL,
  SQLITE_IOERR: 'The disk reported an error, so nothing can be saved.',
  SQLITE_BUSY: 'Another program is using the covenant file. Try again in a moment.',
  SQLITE_CANTOPEN: 'The file could not be opened. Check that it is a file, and that you may read it.',
  EROFS: READ_ONLY,
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: 'The file would be larger than this disk allows.',
  EIO: 'The disk reported an error.',
  ENAMETOOLONG: 'That name is too long for a file.',
};

/** The cause of an error in the storyguide's words; null for a fault of the program's own. */
export function explain(error: unknown): string | null {
  if (error instanceof Refusal) return error.message;
  if (error instanceof ZodError) return [...new Set(error.issues.map((issue) => issue.message))].join(' ');
  if (!(error instanceof Error)) return null;
  const { code, path, syscall } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return `There is no file or folder at ${path}.`;
  if (code === 'EISDIR') return 'That is a folder, not a file.';
  if (code === 'ENOTDIR' || code === 'EEXIST')
    return `A file is in the way of the folder that ${path} needs.`;
  if (code === 'ELOOP') return `${path} is a link that leads back to itself.`;
  // Windows will not replace a file that another program has open.
  if (code === 'EBUSY' || (code === 'EPERM' && syscall === 'rename'))
    return `${path} may be open in another program. Close it there, or choose another name.`;
  if (code === 'EACCES' || code === 'EPERM') return `You do not have permission to use ${path}.`;
  return BY_CODE[String(code).split('_').slice(0, 2).join('_')] ?? explain(error.cause);
}
