import type { Db } from '../document/connection.ts';
import { whoIsAway } from './characters.ts';
import type { HeldStack } from './stock.ts';

/** What is at home: not in a cache, on the road or with an outsider. */
export function atHome(db: Db, stacks: HeldStack[]): HeldStack[] {
  const away = whoIsAway(db);
  return stacks.filter(
    ({ kind, characterId }) =>
      kind !== 'cache' && kind !== 'outsider' && (kind === 'quarters' || !away.has(characterId ?? 0)),
  );
}
