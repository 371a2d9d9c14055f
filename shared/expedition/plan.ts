import { indexById, mergeQuantities } from '../collections.ts';
import { isWornDevice } from '../devices/effects.ts';
import type { Amount, Item } from '../items/item.ts';
import type { Draft, Shares } from './draft.ts';
import { cartLacks } from './haulage.ts';
import { freshGear, type Gear, isFromStores, type Traveller } from './party.ts';
import { type Need, packedGear, type Requirements, requirementsOf } from './requirements.ts';
import { type Sharing, type SharingTask, shareOut } from './sharing.ts';

/** Up to this many, a plan is quick enough to make on the spot, and advice to give unasked. */
export const SMALL_PARTY = 30;

export interface Plan {
  /** With all they would set out with. */
  party: Traveller[];
  needs: Need[];
  sharing: Sharing;
  /** What the stores must give: packs, wine and shares. */
  demand: Amount[];
  leftBehind: Amount[];
}

/** The ids of carts that lack a team or a driver. */
export const stalledCarts = (party: readonly Traveller[]): number[] =>
  party.filter((one) => cartLacks(one, party)).map(({ character }) => character.id);

/** Ruling: what the stores have fills the packs first, and then the shares. */
function cutToStock({ party, needs }: Requirements, stock: Draft['stock']): Requirements {
  const left = { ...stock };
  function cut<T extends Amount>(amount: T): T[] {
    const { id, alwaysInStock } = amount.item;
    if (alwaysInStock) return [amount];
    const quantity = Math.min(amount.quantity, left[id] ?? 0);
    left[id] = (left[id] ?? 0) - quantity;
    return quantity > 0 ? [{ ...amount, quantity }] : [];
  }
  return {
    party: party.map((traveller) => ({
      ...traveller,
      gear: traveller.gear.flatMap((gear) => (isFromStores(gear) ? cut(gear) : [gear])),
    })),
    needs: needs.flatMap(cut),
  };
}

/** What a rider wears weighs on the mount, so the packing counts it there; but it is shown on the rider. */
function movingWorn(
  shares: Shares,
  { party, things }: Pick<Draft, 'party' | 'things'>,
  to: 'rider' | 'mount',
): Shares {
  const moved = { ...shares };
  for (const { item, pins } of things) {
    for (const { characterId, quantity, worn } of pins) {
      const mountId = worn && party.find(({ character }) => character.id === characterId)?.mountId;
      if (!mountId) continue;
      const [fromId, toId] = to === 'rider' ? [mountId, characterId] : [characterId, mountId];
      const { [item.id]: had = 0, ...others } = moved[fromId] ?? {};
      const count = Math.min(quantity, had);
      if (count === 0) continue;
      moved[fromId] = had > count ? { ...others, [item.id]: had - count } : others;
      moved[toId] = { ...moved[toId], [item.id]: (moved[toId]?.[item.id] ?? 0) + count };
    }
  }
  return moved;
}

export const sharingTaskOf = (draft: Draft): SharingTask => ({
  ...(draft.withinStock ? cutToStock(requirementsOf(draft), draft.stock) : requirementsOf(draft)),
  things: draft.things,
  previous: draft.previous && movingWorn(draft.previous, draft, 'mount'),
  weighPacks: draft.settings.weighPacks,
});

function shareGear(
  characterId: number,
  task: SharingTask,
  sharing: Sharing,
  items: Map<number, Item>,
): Gear[] {
  return Object.entries(sharing.shares[characterId] ?? {}).flatMap(([itemId, quantity]) => {
    const item = items.get(Number(itemId));
    if (!item) return [];
    const pins = task.things.find((orders) => orders.item.id === item.id)?.pins;
    const isWorn = pins?.some((pin) => pin.characterId === characterId && pin.worn);
    const pinnedWorn = isWorn ? (sharing.pinned[characterId]?.[item.id] ?? 0) : 0;
    const worn = isWornDevice(item) ? quantity : pinnedWorn;
    return [freshGear(item, worn, 'worn'), freshGear(item, quantity - worn, 'share')].filter(
      (gear) => gear.quantity > 0,
    );
  });
}

/** Puts a sharing on the travellers' backs. */
export function planFrom(task: SharingTask, packed: Sharing): Plan {
  const [shares, pinned] = [
    movingWorn(packed.shares, task, 'rider'),
    movingWorn(packed.pinned, task, 'rider'),
  ];
  const sharing = { ...packed, shares, pinned };
  const items = indexById(task.needs.map((need) => need.item));
  const shared = task.party.map(({ character }) => shareGear(character.id, task, sharing, items));
  return {
    party: task.party.map((traveller, index) => ({
      ...traveller,
      gear: [...traveller.gear, ...(shared[index] ?? [])],
    })),
    needs: task.needs,
    sharing,
    demand: mergeQuantities(
      [...packedGear(task.party), ...shared.flat()].map(({ item, quantity }) => ({ item, quantity })),
      ({ item }) => item.id,
    ),
    leftBehind: [...items.values()]
      .map((item) => ({ item, quantity: sharing.leftBehind[item.id] ?? 0 }))
      .filter(({ quantity }) => quantity > 0),
  };
}

export function planDraft(draft: Draft): Plan {
  const task = sharingTaskOf(draft);
  return planFrom(task, shareOut(task));
}

export interface Shortage {
  itemId: number;
  name: string;
  needed: number;
  inStock: number;
}

export const shortagesOf = (demand: readonly Amount[], stock: Draft['stock']): Shortage[] =>
  demand
    .filter(({ item }) => !item.alwaysInStock)
    .map(({ item, quantity }) => ({
      itemId: item.id,
      name: item.name,
      needed: quantity,
      inStock: stock[item.id] ?? 0,
    }))
    .filter(({ needed, inStock }) => needed > inStock);

export interface HandOver {
  itemId: number;
  fromId: number;
  toId: number;
  quantity: number;
}

/** What passed from one back to another between two sharings. What was added or dropped is no hand-over. */
export function handOvers(before: Shares, after: Shares): HandOver[] {
  const carrierIds = Object.keys({ ...before, ...after }).map(Number);
  const changes = carrierIds.flatMap((id) =>
    Object.keys({ ...before[id], ...after[id] })
      .map(Number)
      .map((itemId) => ({ id, itemId, gain: (after[id]?.[itemId] ?? 0) - (before[id]?.[itemId] ?? 0) }))
      .filter(({ gain }) => gain !== 0),
  );
  return [...Map.groupBy(changes, ({ itemId }) => itemId)].flatMap(([itemId, itemChanges]) => {
    const givers = itemChanges.filter(({ gain }) => gain < 0);
    return itemChanges
      .filter(({ gain }) => gain > 0)
      .flatMap((taker) =>
        givers.flatMap((giver) => {
          const quantity = Math.min(taker.gain, -giver.gain);
          taker.gain -= quantity;
          giver.gain += quantity;
          return quantity > 0 ? [{ itemId, fromId: giver.id, toId: taker.id, quantity }] : [];
        }),
      );
  });
}
