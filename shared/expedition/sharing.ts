import { isPerson } from '../characters/character.ts';
import { sum } from '../collections.ts';
import { countedLoad, type Weight } from '../load/weight.ts';
import { packingCarrier } from '../packing/carrier.ts';
import type { Counts, Loads, Packing, PackingCarrier, PackingThing } from '../packing/problem.ts';
import { solve } from '../packing/solve.ts';
import type { ItemCounts, Shares, ThingOrders } from './draft.ts';
import { cartLacks, limitsFor, takesShareNow } from './haulage.ts';
import { loadsOf, totalLoad } from './loading.ts';
import { isFood, type Traveller } from './party.ts';
import type { Need } from './requirements.ts';

export interface SharingTask {
  /** With everything but the share. */
  party: Traveller[];
  needs: Need[];
  things: ThingOrders[];
  previous: Shares | null;
  weighPacks: boolean;
}

export interface Sharing {
  shares: Shares;
  /** How many of each share are there by a pin. */
  pinned: Shares;
  leftBehind: ItemCounts;
  proven: boolean;
}

/** The solver's thing for one need. An item may have several, as each magus's blanket is its own. */
type Line = PackingThing & { itemId: number; pins: Counts };

/** Ruling: unless a need says otherwise, food is kept first, then required gear, then cargo. */
const RANKS = { food: 0, gear: 1, cargo: 2 };

const rankOf = (need: Need): number =>
  need.rank ?? (need.cargo ? RANKS.cargo : isFood(need) ? RANKS.food : RANKS.gear);

function backOf(traveller: Traveller, ownLoad: Weight): PackingCarrier {
  const { character, ceiling, loadFirst } = traveller;
  const id = String(character.id);
  const carrier = packingCarrier(id, character, ownLoad, { ceiling, loadFirst, beast: !isPerson(character) });
  // Wheels know no Encumbrance, so a cart has the same room at every step.
  const cartRoom = Math.max(0, limitsFor(traveller).carry - ownLoad);
  return character.vehicle ? { ...carrier, rooms: carrier.rooms.map(() => cartRoom) } : carrier;
}

/** Deals what each carrier has of an item among that item's lines, keeping to their spread where it can. */
function deal(lines: Line[], had: [carrierId: string, count: number][], into: (line: Line) => Counts): void {
  const free = new Map(
    lines.map((line) => [line, line.count - sum(Object.values(into(line)), (count) => count)]),
  );
  for (const [carrierId, count] of had) {
    let left = count;
    for (const keepSpread of [true, false]) {
      for (const line of lines) {
        const counts = into(line);
        const allowed = keepSpread ? (line.maxEach ?? Infinity) - (counts[carrierId] ?? 0) : Infinity;
        const dealt = Math.min(left, free.get(line) ?? 0, allowed);
        if (dealt <= 0) continue;
        counts[carrierId] = (counts[carrierId] ?? 0) + dealt;
        free.set(line, (free.get(line) ?? 0) - dealt);
        left -= dealt;
      }
    }
  }
}

function previousLoads(lines: Line[], previous: Shares): Loads {
  const loads: Loads = {};
  for (const [itemId, itemLines] of Map.groupBy(lines, (line) => line.itemId)) {
    const held = new Map(itemLines.map((line) => [line, { ...line.pins }]));
    const unpinned = Object.entries(previous).flatMap(([carrierId, share]): [string, number][] => {
      const count = (share[itemId] ?? 0) - sum(itemLines, (line) => line.pins[carrierId] ?? 0);
      return count > 0 ? [[carrierId, count]] : [];
    });
    deal(itemLines, unpinned, (line) => held.get(line) ?? {});
    for (const [line, counts] of held) {
      for (const [carrierId, count] of Object.entries(counts)) {
        loads[carrierId] ??= {};
        loads[carrierId][line.id] = count;
      }
    }
  }
  return loads;
}

/** Who may be given an item: the expedition's word, and else the item's own. Null for anyone. */
export const allowedCarriers = (need: Pick<Need, 'item'>, orders: ThingOrders | undefined): number[] | null =>
  orders?.only ?? need.item.keptTo;

function linesOf({ party, needs, things }: SharingTask, backs: Map<string, PackingCarrier>): Line[] {
  const sharers = party
    .filter((one) => takesShareNow(one, party))
    .map(({ character }) => String(character.id));
  const backFor = new Map(party.map((one) => [one.character.id, String(one.mountId ?? one.character.id)]));
  const backsOf = (ids: number[]): string[] =>
    [...new Set(ids.flatMap((id) => backFor.get(id) ?? []))].filter((id) => backs.has(id));
  const ordersFor = new Map(things.map((orders) => [orders.item.id, orders]));

  return [...Map.groupBy(needs, (need) => need.item.id)].flatMap(([itemId, itemNeeds]) => {
    const orders = ordersFor.get(itemId);
    const merged = orders?.spread
      ? itemNeeds
          .slice(0, 1)
          .map((first) => ({ ...first, quantity: sum(itemNeeds, (need) => need.quantity) }))
      : itemNeeds;
    const lines = merged.map((need, index): Line => {
      const load = countedLoad(need.item);
      const allowed = allowedCarriers(need, orders);
      const only = allowed ? backsOf(allowed) : sharers;
      const line: Line = { id: `${itemId}:${index}`, itemId, load, count: need.quantity, only, pins: {} };
      if (orders?.spread ?? need.spread) {
        // Ruling: "on different backs" gives way when there are too few backs.
        const able = only.filter((id) => (backs.get(id)?.rooms.at(-1) ?? 0) >= load);
        line.maxEach = Math.ceil(need.quantity / Math.max(1, able.length));
      }
      return { ...line, rank: rankOf(need), worth: need.worth, bundle: need.bundle, scatter: isFood(need) };
    });
    const pins = (orders?.pins ?? []).flatMap((pin) =>
      backsOf([pin.characterId]).map((id): [string, number] => [id, pin.quantity]),
    );
    deal(lines, pins, (line) => line.pins);
    return lines;
  });
}

function solveLines(lines: Line[], backs: Map<string, PackingCarrier>, previous: Shares | null): Packing {
  const wanted = new Set(lines.flatMap((line) => [...(line.only ?? []), ...Object.keys(line.pins)]));
  const carriers = [...backs.values()].filter(({ id }) => wanted.has(id));
  return solve({
    carriers,
    things: lines.map((line) =>
      line.only?.length === carriers.length ? { ...line, only: undefined } : line,
    ),
    previous: previous ? previousLoads(lines, previous) : undefined,
  });
}

/** What gives way is settled without the previous plan, or one plan would not lead to itself again. */
function pack(lines: Line[], backs: Map<string, PackingCarrier>, previous: Shares | null): Packing {
  const crowdedIn = ({ leftBehind }: Packing): Line[] =>
    lines.filter(({ id, maxEach }) => maxEach !== undefined && leftBehind[id]);
  const trial = solveLines(lines, backs, previous);
  if (crowdedIn(trial).length === 0) return trial;
  const crowded = crowdedIn(previous ? solveLines(lines, backs, null) : trial);
  // Better two hooks on one back than one left at home.
  const eased = lines.map((line) => (crowded.includes(line) ? { ...line, maxEach: undefined } : line));
  return solveLines(eased, backs, previous);
}

function addTo(shares: Shares, carrierId: string, itemId: number, count: number): void {
  if (count === 0) return;
  const share = shares[Number(carrierId)] ?? {};
  share[itemId] = (share[itemId] ?? 0) + count;
  shares[Number(carrierId)] = share;
}

export function shareOut(task: SharingTask): Sharing {
  const loads = loadsOf(task.party, task.weighPacks);
  const backs = new Map(
    task.party
      .filter((traveller) => traveller.state === 'well' && !cartLacks(traveller, task.party))
      .map((traveller) => backOf(traveller, totalLoad(loads.get(traveller.character.id) ?? [])))
      .map((carrier) => [carrier.id, carrier]),
  );
  const lines = linesOf(task, backs);
  const packing = pack(lines, backs, task.previous);

  // Where gear stays so that food can go, a plan without the food might leave less.
  const gaveWay =
    lines.some(({ rank }) => rank === RANKS.food) &&
    lines.some(({ id, rank }) => rank === RANKS.gear && packing.leftBehind[id]);
  const sharing: Sharing = { shares: {}, pinned: {}, leftBehind: {}, proven: packing.proven && !gaveWay };
  const itemOf = new Map(lines.map((line) => [line.id, line.itemId]));
  for (const [carrierId, counts] of Object.entries(packing.loads)) {
    for (const [lineId, count] of Object.entries(counts)) {
      addTo(sharing.shares, carrierId, itemOf.get(lineId) ?? 0, count);
    }
  }
  for (const { id, itemId, pins } of lines) {
    for (const [carrierId, count] of Object.entries(pins)) addTo(sharing.pinned, carrierId, itemId, count);
    const left = packing.leftBehind[id] ?? 0;
    if (left > 0) sharing.leftBehind[itemId] = (sharing.leftBehind[itemId] ?? 0) + left;
  }
  return sharing;
}
