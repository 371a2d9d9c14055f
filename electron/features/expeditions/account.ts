import { type AccountLine, addsUp } from '#shared/expedition/account.ts';
import type { ItemCounts } from '#shared/expedition/draft.ts';
import { byName } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import type { EventKind } from '../../document/schema.ts';
import { asFirstCarried, movesOfKind, readMemberIds } from '../../store/expeditions.ts';
import { readItems } from '../../store/items.ts';
import { countByItem, stacksHeldBy } from '../../store/stock.ts';
import { readOrigins } from './returning.ts';

const FATES = ['found', 'given', 'used', 'lost', 'cached', 'fetched', 'damaged', 'repaired'] as const;

/** The account so far of a party that is away: what it still holds counts as returned, unless it was given away. */
export function accountOf(db: Db, expeditionId: number): AccountLine[] {
  // A change of owner or condition is two moves, of which one is counted.
  const changes: EventKind[] = ['given', 'damaged', 'repaired'];
  const asCarried = asFirstCarried(db, expeditionId);
  const moves = movesOfKind(db, expeditionId, [...FATES])
    .map(asCarried)
    .filter(({ kind, toId }) => !changes.includes(kind) || toId === null);
  const totals = new Map<EventKind, ItemCounts>(
    FATES.map((fate) => [fate, countByItem(moves.filter(({ kind }) => kind === fate))]),
  );
  const origins = readOrigins(db, expeditionId);
  const stacks = stacksHeldBy(db, readMemberIds(db, expeditionId)).map(asCarried);
  const [taken, held] = [countByItem(origins), countByItem(stacks)];
  const items = readItems(
    db,
    [...origins, ...stacks, ...moves].map(({ itemId }) => itemId),
  );

  const account = [...items.values()].sort(byName).map(({ id, name }): AccountLine => {
    const total = (fate: EventKind): number => totals.get(fate)?.[id] ?? 0;
    const kept = Math.min(total('given'), held[id] ?? 0);
    // What the party cached and fetched again is neither; what it fetched beyond that is found.
    const cached = total('cached') - total('fetched');
    return {
      itemId: id,
      name,
      taken: taken[id] ?? 0,
      found: total('found') + Math.max(0, -cached),
      returned: (held[id] ?? 0) - kept,
      kept,
      used: total('used'),
      lost: total('lost'),
      cached: Math.max(0, cached),
      damaged: Math.max(0, total('damaged') - total('repaired')),
    };
  });
  const astray = account.find((line) => !addsUp(line));
  if (astray) throw new Error(`The account of ${astray.name} does not add up.`);
  return account;
}
