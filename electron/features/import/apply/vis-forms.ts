import { sum } from '#shared/collections.ts';
import type { Item } from '#shared/items/item.ts';
import { pawnsOf } from '#shared/vis/pawns.ts';
import { readVisLots, type VisLot } from '../../vis/lots.ts';
import type { Importing } from './importing.ts';
import type { Tallies } from './tallies.ts';

/**
 * A count of vis that names no form, as in a grid, may be of pawns that the covenant already has in horns or acorns.
 * Lowers the targets of such a row, the first time that a source lists it, by what its owners have in forms that are not `listed`.
 */
export function formlessCounter(
  importing: Importing,
  listed: ReadonlySet<number>,
): (item: Item, tallies: Tallies) => void {
  let unlisted: VisLot[] | undefined;
  return ({ vis }, tallies) => {
    if (!vis?.art || vis.form !== '') return;
    unlisted ??= readVisLots(importing.db).filter(
      ({ itemId, kind }) => !listed.has(itemId) && kind !== 'outsider',
    );
    for (const tally of tallies.values()) {
      const lots = unlisted.filter(({ art, ownerId }) => art === vis.art && ownerId === tally.ownerId);
      const pawns = Math.min(
        tally.target - tally.held,
        sum(lots, ({ quantity }) => quantity),
      );
      if (pawns <= 0) continue;
      const answer = importing.ask(
        `vis ${vis.art} ${tally.holderId} ${tally.ownerId}`,
        `There are ${pawnsOf(pawns, vis.art)} in other forms already. Are they among these ${tally.wanted}?`,
        [
          ['among', 'They are among them'],
          ['besides', 'They are besides'],
        ],
      );
      if (answer === 'besides') continue;
      tally.target -= pawns;
      let left = pawns;
      for (const lot of lots) {
        const counted = Math.min(left, lot.quantity);
        lot.quantity -= counted;
        left -= counted;
      }
    }
  };
}
