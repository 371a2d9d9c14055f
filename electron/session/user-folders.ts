import { homedir } from 'node:os';
import { join } from 'node:path';
import envPaths from 'env-paths';

export interface UserFolders {
  /** The recent list, backups and the log. */
  data: string;
  /** Where covenants go unless the storyguide says otherwise. */
  covenants: string;
}

/** GREGIS_HOME keeps everything in one folder, as on a memory stick. */
export function userFolders(
  home = process.env.GREGIS_HOME,
  documents = join(homedir(), 'Documents'),
): UserFolders {
  return home
    ? { data: join(home, 'data'), covenants: join(home, 'covenants') }
    : {
        data: envPaths('liber-gregis', { suffix: '' }).data,
        covenants: join(documents, 'Liber Gregis'),
      };
}
