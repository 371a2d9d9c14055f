import { type AccountLine, addsUp } from '#shared/expedition/account.ts';
import type { ItemCounts } from '#shared/expedition/draft.ts';
import { byName } from '#shared/words.ts';
import { readItems } from '../armory/items.ts';
import { countByItem, stacksHeldBy } from '../armory/stock.ts';
import type { Db } from '../document/connection.ts';
import type { EventKind } from '../document/schema.ts';
import { readMemberIds } from './records.ts';
import { movesOfKind, readLoans } from './returning.ts';

/** The account so far of a party that is away: what it still holds counts as returned, unless it was given away. */
export function accountOf(db: Db, expeditionId: number): AccountLine[] {
  const moves = movesOfKind(db, expeditionId, ['found', 'given', 'used', 'lost', 'cached']);
  const total = (kind: EventKind): ItemCounts =>
    countByItem(moves.filter((move) => move.kind === kind && (kind !== 'given' || move.toId === null)));
  const taken = countByItem(readLoans(db, expeditionId));
  const held = countByItem(stacksHeldBy(db, readMemberIds(db, expeditionId)));
  const [found, given, used, lost, cached] = [
    total('found'),
    total('given'),
    total('used'),
    total('lost'),
    total('cached'),
  ];
  const items = readItems(db, Object.keys({ ...taken, ...found, ...held }).map(Number));
  const account = [...items.values()].sort(byName).map(({ id, name }) => {
    const kept = Math.min(given[id] ?? 0, held[id] ?? 0);
    return {
      itemId: id,
      name,
      taken: taken[id] ?? 0,
      found: found[id] ?? 0,
      returned: (held[id] ?? 0) - kept,
      kept,
      used: used[id] ?? 0,
      lost: lost[id] ?? 0,
      cached: cached[id] ?? 0,
    };
  });
  const astray = account.find((line) => !addsUp(line));
  if (astray) throw new Error(`The account of ${astray.name} does not add up.`);
  return account;
}
