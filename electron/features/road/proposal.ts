import { indexById, mergeQuantities } from '#shared/collections.ts';
import { fitsFreely } from '#shared/expedition/carrier.ts';
import type { Haul } from '#shared/expedition/party.ts';
import { nameThing } from '#shared/expedition/thing.ts';
import type { Amount } from '#shared/items/item.ts';
import { countedLoad } from '#shared/load/weight.ts';
import type { Handing } from '#shared/road/handing.ts';
import type { Measure } from '#shared/road/making-room.ts';
import { counted, listed, someOf } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import type { Offer } from './repack.ts';
import { Road } from './road.ts';
import { applyRoadEvent, type RoadEventInput } from './road-events.ts';
import { manifestNow } from './view.ts';

export interface Proposal {
  /** "Piers gives Saw to Wulfric", one for each pair. */
  handOvers: string[];
  /** All that goes into or out of packs is one line, which opens to the hand-overs. */
  packs: { summary: string; handOvers: string[] } | null;
  /** What stays in a cache. */
  left: string[];
  /** There is loot or a cache, and none of it would be taken. */
  takesNothing: boolean;
  /** Those whose Encumbrance would change. */
  changes: { name: string; from: number; to: number }[];
  /** Miles a day, if that would change. */
  pace: { from: number | null; to: number | null } | null;
  /** Of loot: how much fits at no cost to anyone. */
  free: string | null;
  /** What is too heavy for one back, the ways in which it could go, and the one proposed. */
  heavy: { things: string; can: Haul['effort'][]; effort: Haul['effort'] | null; hands: string[] } | null;
  offers: { measure: Measure; question: string }[];
  warnings: string[];
}

const namesOf = (amounts: readonly Amount[]): string[] =>
  mergeQuantities(amounts, ({ item }) => item.id).map(({ item, quantity }) =>
    nameThing({ ...item, quantity }),
  );
const thingsIn = (handings: readonly Handing[]): string[] => namesOf(handings.map(({ gear }) => gear));

/** To be run in a rehearsal: it lets the very command happen, and reports the difference. */
export function propose(db: Db, input: RoadEventInput): Proposal {
  const road = new Road(db, input.id);
  const was = manifestNow(road);
  const { handed, left, ground = [], group, heavy, offers } = applyRoadEvent(road, input);
  const now = manifestNow(road);
  const [before, after] = [indexById(was.carriers), indexById(now.carriers)];
  const nameOf = (id: number | null): string => after.get(id ?? 0)?.name ?? '';

  const lines = (handings: Handing[]): string[] =>
    [...Map.groupBy(handings, ({ fromId, toId }) => `${fromId} ${toId}`).values()].map((pair) => {
      const { fromId = null, toId = null } = pair[0] ?? {};
      const things = listed(thingsIn(pair));
      if (after.get(fromId ?? 0)?.state === 'well')
        return `${nameOf(fromId)} gives ${things} to ${nameOf(toId)}`;
      return `${nameOf(toId)} takes ${things}${fromId ? ` from ${nameOf(fromId)}` : ''}`;
    });
  const { packed = [], loose = [] } = Object.groupBy(
    handed.filter(({ fromId, toId, gear }) => fromId !== toId && !heavy?.haul?.things[gear.item.id]),
    ({ gear, place }) => (gear.place === 'pack' || place === 'pack' ? 'packed' : 'loose'),
  );
  function packSummary(): string {
    const owners = [...new Set(packed.map(({ fromId, toId, place }) => (place === 'pack' ? toId : fromId)))];
    const packs =
      owners.length === 1
        ? `${nameOf(owners[0] ?? null)}'s pack is`
        : `${counted(owners.length, 'pack')} are`;
    return `${packs} ${packed.some(({ place }) => place === 'pack') ? 'taken up again' : 'shared out'}`;
  }
  function questionOf({ measure, taken, givenUp }: Offer): string {
    const takers = someOf([...new Set(taken.map(({ toId }) => nameOf(toId)))]);
    const price =
      measure === 'magi' ? `load ${takers}` : `leave ${someOf(thingsIn(givenUp))} out of the packs`;
    return `To take ${someOf(thingsIn(taken))}, ${price}?`;
  }
  const changes = now.carriers
    .filter(({ state }) => state === 'well')
    .map(({ id, name, marching }) => ({
      name,
      from: before.get(id)?.marching.encumbrance ?? marching.encumbrance,
      to: marching.encumbrance,
    }))
    .filter(({ from, to }) => from !== to);

  function freeOf(loot: Amount): string {
    const asTheyStand = fitsFreely(
      was.carriers.filter((one) => one.group === group),
      countedLoad(loot.item),
    );
    const allOfIt = left.length === 0 && !heavy && changes.every(({ from, to }) => to < from);
    const quantity = allOfIt ? loot.quantity : Math.min(loot.quantity, asTheyStand);
    return quantity > 0 ? listed(namesOf([{ ...loot, quantity }])) : 'nothing';
  }
  const [loot] = input.event.kind === 'loot' ? ground : [];
  return {
    handOvers: lines(loose),
    packs: packed.length > 0 ? { summary: packSummary(), handOvers: lines(packed) } : null,
    changes,
    pace: was.pace.value === now.pace.value ? null : { from: was.pace.value, to: now.pace.value },
    left: thingsIn(left),
    takesNothing: ground.length > 0 && handed.every(({ fromId }) => fromId !== null),
    free: loot ? freeOf(loot) : null,
    heavy: heavy && {
      things: listed(namesOf(heavy.gear)),
      can: heavy.can,
      effort: heavy.haul?.effort ?? null,
      hands: heavy.haul?.hands.map(({ id }) => nameOf(id)) ?? [],
    },
    offers: offers.map((offer) => ({ measure: offer.measure, question: questionOf(offer) })),
    warnings: now.carriers.flatMap(({ id, warnings }) =>
      warnings.filter((warning) => !before.get(id)?.warnings.includes(warning)),
    ),
  };
}
