import { existsSync } from 'node:fs';
import { join } from 'node:path';
import sanitize from 'sanitize-filename';

/** Any title as a file name that is safe on every system. */
export const safeFileName = (title: string, ending: string): string =>
  `${
    sanitize([...title].slice(0, 50).join(''), { replacement: ' ' })
      .replace(/\s+/g, ' ')
      .replace(/^[ .]+| $/g, '') || 'Untitled'
  }.${ending}`;

export function unusedPath(folder: string, title: string, ending: string): string {
  const stem = safeFileName(title, ending).slice(0, -ending.length - 1);
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${stem}${copy > 1 ? ` ${copy}` : ''}.${ending}`);
    if (!existsSync(path)) return path;
  }
}
