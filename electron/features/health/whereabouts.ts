import { eq } from 'drizzle-orm';
import type { Character } from '#shared/characters/character.ts';
import { fitnessToTravel } from '#shared/health/penalties.ts';
import { type Care, careAmong } from '#shared/recovery/recovery.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Db } from '../../document/connection.ts';
import { characters, members } from '../../document/schema.ts';
import { readCharacter, readCharacters, requireInService, whoIsAway } from '../../store/characters.ts';
import { readTravellers } from '../../store/expeditions.ts';
import type { When } from '../../store/health.ts';
import { mainStore } from '../../store/holders.ts';
import { followHealth } from '../road/falling.ts';
import { Road } from '../road/road.ts';
import { applyRoadEvent } from '../road/road-events.ts';
import { dropLapsedRoadOrders } from '../road/standing-orders.ts';
import { retireCharacter } from '../roster/commands.ts';

// What differs between home and the road.

export function requireFlesh(db: Db, id: number): Character {
  const character = requireInService(db, id);
  if (character.vehicle)
    throw new Refusal(`${character.name} is a ${character.vehicle}, and neither bleeds nor tires.`);
  return character;
}

export function roadOf(db: Db, id: number): Road | null {
  const trip = whoIsAway(db).get(id);
  return trip ? new Road(db, trip.id) : null;
}

export function careAtHome(db: Db): (patientId: number) => Care {
  const away = whoIsAway(db);
  return careAmong(readCharacters(db, eq(characters.status, 'active')).filter(({ id }) => !away.has(id)));
}

/** From those of their own group, or else from those at home. */
export function careFor(db: Db, id: number): Care {
  const trip = whoIsAway(db).get(id);
  if (!trip) return careAtHome(db)(id);
  const party = readTravellers(db, trip.id);
  const group = party.find(({ character }) => character.id === id)?.group;
  const atHand = party.filter((one) => one.group === group && one.state === 'well');
  return careAmong(atHand.map(({ character }) => character))(id);
}

/** Changes the health of each, wherever they are, and lets the road follow. */
export function changeHealth<T>(
  db: Db,
  ids: readonly number[],
  change: (character: Character, when: When, lacking: boolean) => T,
): T[] {
  const away = whoIsAway(db);
  return [...Map.groupBy(new Set(ids), (id) => away.get(id)?.id)].flatMap(([tripId, those]) => {
    const patients = those.map((id) => requireFlesh(db, id));
    const road = tripId === undefined ? null : new Road(db, tripId);
    const [before, when] = [road?.members(those) ?? [], road?.when ?? {}];
    const results = patients.map((character, index) => {
      const result = change(character, when, character.hungryDays + (before[index]?.thirstyDays ?? 0) > 0);
      // Orders to bear an old hurt do not hold for a new one.
      if (fitnessToTravel(character) === 'fit' && fitnessToTravel(readCharacter(db, character.id)) !== 'fit')
        db.update(members)
          .set({ sharesHurt: false, keepsUp: false })
          .where(eq(members.characterId, character.id))
          .run();
      return result;
    });
    if (road) {
      followHealth(road, before);
      dropLapsedRoadOrders(road);
    }
    return results;
  });
}

/** On the road the gear stays on the body, and at home it goes to the stores. */
export function kill(db: Db, id: number): void {
  const road = roadOf(db, id);
  if (!road) return void retireCharacter(db, { id, status: 'dead', storeId: mainStore(db).id });
  const { bearerIds } = road.member(id);
  applyRoadEvent(road, {
    id: road.expedition.id,
    event: { kind: 'fall', characterId: id, dead: true, bearerIds, gear: 'stay' },
    handOvers: false,
  });
}
