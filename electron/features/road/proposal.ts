import { indexById, mergeQuantities } from '#shared/collections.ts';
import { fitsFreely } from '#shared/expedition/carrier.ts';
import { nameThing } from '#shared/expedition/thing.ts';
import { countedLoad } from '#shared/load/weight.ts';
import { listed } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { readHolder } from '../../store/holders.ts';
import { readItem } from '../../store/items.ts';
import type { Lot } from '../../store/moves.ts';
import { idOf, nameOf, Road } from './road.ts';
import { applyRoadEvent, type RoadEvent } from './road-events.ts';
import { manifestNow } from './view.ts';

export interface Proposal {
  /** "Piers gives Saw to Wulfric", one for each pair. */
  handOvers: string[];
  /** What stays in a cache. */
  left: string[];
  /** Those whose Encumbrance would change. */
  changes: { name: string; from: number; to: number }[];
  /** Of loot: how much fits at no cost to anyone. */
  free: string | null;
  warnings: string[];
}

/** To be run in a rehearsal: it lets the turn happen, and reports the difference. */
export function propose(db: Db, { id, event }: { id: number; event: RoadEvent }): Proposal {
  const road = new Road(db, id);
  const before = indexById(manifestNow(road).carriers);
  const { handed, left, ground = [], group } = applyRoadEvent(road, event, true);
  const after = manifestNow(road).carriers;

  const names = (lots: Lot[]): string[] =>
    mergeQuantities(lots, ({ itemId }) => itemId).map(({ itemId, quantity }) =>
      nameThing({ ...readItem(db, itemId), quantity }),
    );
  const pairs = Map.groupBy(handed, ({ stack: { from }, to }) => `${from && idOf(from)} ${idOf(to)}`);
  const handOvers = [...pairs.values()].flatMap((pair) =>
    pair.slice(0, 1).map(({ stack: { from }, to }) => {
      const loose = pair.filter(({ toId }) => readHolder(db, toId).kind !== 'pack').map(({ stack }) => stack);
      const pack = loose.length < pair.length ? [from ? 'things for the pack' : 'their pack'] : [];
      const things = listed([...names(loose), ...pack]);
      if (from?.state === 'well') return `${nameOf(from)} gives ${things} to ${nameOf(to)}`;
      return `${nameOf(to)} takes ${things}${from ? ` from ${nameOf(from)}` : ''}`;
    }),
  );
  const changes = after
    .filter(({ state }) => state === 'well')
    .map(({ id: carrierId, name, marching }) => ({
      name,
      from: before.get(carrierId)?.marching.encumbrance ?? marching.encumbrance,
      to: marching.encumbrance,
    }))
    .filter(({ from, to }) => from !== to);

  function freeOf(loot: Lot): string {
    const asTheyStand = fitsFreely(
      [...before.values()].filter((one) => one.group === group),
      countedLoad(readItem(db, loot.itemId)),
    );
    const allOfIt = left.length === 0 && changes.every(({ from, to }) => to < from);
    const quantity = allOfIt ? loot.quantity : Math.min(loot.quantity, asTheyStand);
    return quantity > 0 ? listed(names([{ ...loot, quantity }])) : 'nothing';
  }
  const [loot] = event.kind === 'loot' ? ground : [];
  return {
    handOvers,
    changes,
    left: names(left),
    free: loot ? freeOf(loot) : null,
    warnings: after.flatMap(({ id: carrierId, warnings }) =>
      warnings.filter((warning) => !before.get(carrierId)?.warnings.includes(warning)),
    ),
  };
}
