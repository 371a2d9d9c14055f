import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const SWITCH = '--covenant=';

/** The covenant among a launch's arguments. `gregis` names it by a switch, as it may have any ending. */
export function fileNamedIn(words: string[]): string | undefined {
  const named =
    words.find((word) => word.startsWith(SWITCH))?.slice(SWITCH.length) ??
    words.find((word) => /\.covenant$/i.test(word));
  // A Linux file manager may give an address instead of a path.
  return named && (named.startsWith('file://') ? fileURLToPath(named) : resolve(named));
}
