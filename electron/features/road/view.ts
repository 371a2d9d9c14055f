import { isPerson } from '#shared/characters/character.ts';
import { type CombatLine, combatLines } from '#shared/combat/combat.ts';
import { type Food, foodOf, type Manifest, manifestOf } from '#shared/expedition/manifest.ts';
import { paceOfParty } from '#shared/expedition/pace.ts';
import { countAmong, isAbandoned, isMounted, type Rations } from '#shared/expedition/party.ts';
import { daysOfSupply } from '#shared/expedition/rations.ts';
import { type HealthAdvice, healthAdvice } from '#shared/road/health-advice.ts';
import type { Way } from '#shared/tasks/journey.ts';
import type { Total } from '#shared/total.ts';
import type { Db } from '../../document/connection.ts';
import { headingOf, type Member, movesOfKind, revisionOf, wayAhead } from '../../store/expeditions.ts';
import { readHoldings } from '../../store/holdings.ts';
import { readItem } from '../../store/items.ts';
import { readLiberGregis } from '../../store/kits.ts';
import { readSettings } from '../../store/settings.ts';
import { Road } from './road.ts';

export const manifestNow = (road: Road, party: Member[] = road.party()): Manifest =>
  manifestOf(headingOf(road.db, road.expedition, revisionOf(road.db, road.expedition.id)), { party });

export interface Group {
  group: number;
  food: Food;
  /** Miles a day. */
  pace: Total;
  /** What is left of a journey in miles. */
  way: Way | null;
  rations: Rations;
  /** Days left of each; null where the expedition does not carry it. */
  water: number | null;
  fodder: number | null;
  /** Things of the shared kit of which it has none. */
  lacks: string[];
  /** What would help its wounded and weary. */
  advice: HealthAdvice[];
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
  const holderIds = movesOfKind(db, expedition.id, ['cached']).flatMap(({ toId }) => toId ?? []);
  return readHoldings(db, { holderIds }).map(({ holder, item, quantity }) => ({
    holder,
    name: item,
    quantity,
  }));
}

export function readRoadView(
  db: Db,
  { id }: { id: number },
): { manifest: Manifest; groups: Group[]; cached: Cached[] } {
  const road = new Road(db, id);
  const party = road.party();
  const kit = readLiberGregis(db).shared;
  const groups = [...Map.groupBy(party, ({ group }) => group)].map(([group, members]): Group => {
    const gear = members.flatMap((member) => (isAbandoned(member) ? [] : member.gear));
    const withMagus = members.some(({ character }) => character.role === 'magus');
    const lacking = kit.filter(
      ({ item, or, perMagus }) =>
        (withMagus || !perMagus) && !gear.some((one) => one.item.id === item.id || one.item.id === or?.id),
    );
    return {
      group,
      food: foodOf(members),
      pace: paceOfParty(members),
      way: wayAhead(road.expedition, group),
      rations: members[0]?.rations ?? 'full',
      water: road.expedition.water ? daysOfSupply(members, 'water') : null,
      fodder: road.expedition.fodder ? daysOfSupply(members, 'fodder') : null,
      lacks: lacking.map(({ item }) => item.name),
      advice: healthAdvice(members, readSettings(db).weighPacks),
      aids: { drag: countAmong(members, 'crowbar'), lift: countAmong(members, 'pulley') },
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
    people.map(({ character, gear, ...riding }) => [
      character.id,
      combatLines({
        character,
        worn,
        houseRules,
        carried: gear,
        mounted: isMounted(riding),
        load: 0,
        encumbrance: 0,
      }).find(({ unarmed }) => !unarmed),
    ]),
  );
}
