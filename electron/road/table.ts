import { isPerson } from '#shared/character.ts';
import { sum } from '#shared/collections.ts';
import { type Food, foodOf, type Manifest, manifestOf } from '#shared/expedition/manifest.ts';
import { daysOfSupply } from '#shared/expedition/rations.ts';
import { type CombatLine, combatLines } from '#shared/rules/combat.ts';
import { readHolder } from '../armory/holders.ts';
import { readItem } from '../armory/items.ts';
import { readLiberGregis } from '../armory/kits.ts';
import { readStacks } from '../armory/stock.ts';
import { readSettings } from '../covenant/settings.ts';
import type { Db } from '../document/connection.ts';
import { among } from '../document/rows.ts';
import { balances } from '../document/schema.ts';
import { headingOf, type Member, revisionOf } from '../expeditions/records.ts';
import { movesOfKind } from '../expeditions/returning.ts';
import { Road } from './road.ts';

export const manifestNow = (road: Road, party: Member[] = road.party()): Manifest =>
  manifestOf(headingOf(road.db, road.expedition, revisionOf(road.db, road.expedition.id)), { party });

export interface Group {
  group: number;
  food: Food;
  /** Days left of each; null where the expedition does not carry it. */
  water: number | null;
  fodder: number | null;
  /** Things of the shared kit of which it has none. */
  lacks: string[];
  /** Crowbars and pulleys to hand. */
  aids: { drag: number; lift: number };
}

interface Cached {
  holder: string;
  name: string;
  quantity: number;
}

/** What still lies in the caches that this expedition has left. */
function readCached({ db, expedition }: Road): Cached[] {
  const cacheIds = movesOfKind(db, expedition.id, ['cached']).flatMap(({ toId }) => toId ?? []);
  return readStacks(db, among(balances.holderId, cacheIds)).map(({ holderId, itemId, quantity }) => ({
    holder: readHolder(db, holderId).name,
    name: readItem(db, itemId).name,
    quantity,
  }));
}

export function readTable(
  db: Db,
  { id }: { id: number },
): { manifest: Manifest; groups: Group[]; cached: Cached[] } {
  const road = new Road(db, id);
  const party = road.party();
  const kit = readLiberGregis(db).shared;
  const groups = [...Map.groupBy(party, ({ group }) => group)].map(([group, members]): Group => {
    const gear = members.flatMap((member) => member.gear);
    const count = (key: string): number =>
      sum(gear, ({ item, quantity }) => (item.key === key ? quantity : 0));
    const withMagus = members.some(({ character }) => character.role === 'magus');
    const lacking = kit.filter(
      ({ item, or, perMagus }) =>
        (withMagus || !perMagus) && !gear.some((one) => one.item.id === item.id || one.item.id === or?.id),
    );
    return {
      group,
      food: foodOf(members),
      water: road.expedition.water ? daysOfSupply(members, 'water') : null,
      fodder: road.expedition.fodder ? daysOfSupply(members, 'fodder') : null,
      lacks: lacking.map(({ item }) => item.name),
      aids: { drag: count('crowbar'), lift: count('pulley') },
    };
  });
  return {
    manifest: manifestNow(road, party),
    groups: groups.sort((a, b) => a.group - b.group),
    cached: readCached(road),
  };
}

/** How each person would fare with a weapon in hand, by the character's id. */
export function readTrials(
  db: Db,
  { id, itemId }: { id: number; itemId: number },
): Record<number, CombatLine | undefined> {
  const [worn, { houseRules }] = [[{ item: readItem(db, itemId), quantity: 1 }], readSettings(db)];
  const people = new Road(db, id).party().filter(({ character }) => isPerson(character));
  return Object.fromEntries(
    people.map(({ character, gear, mountId }) => [
      character.id,
      combatLines({
        character,
        worn,
        houseRules,
        carried: gear,
        mounted: mountId !== null,
        load: 0,
        encumbrance: 0,
      }).find(({ unarmed }) => !unarmed),
    ]),
  );
}
