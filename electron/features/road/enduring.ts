import { isPerson } from '#shared/characters/character.ts';
import type { Eater } from '#shared/expedition/rations.ts';
import { type Going, type Morning, passRoadDays } from '#shared/recovery/passing-time.ts';
import { Patient } from '#shared/recovery/patient.ts';
import { careAmong } from '#shared/recovery/recovery.ts';
import type { Member } from '../../store/expeditions.ts';
import { type DiceInput, diceFor, type RollsMade, rollsOf, savePatient } from '../../store/health.ts';
import type { Road } from './road.ts';

/** More than a storyguide would read before going on. The ledger has them all. */
const MOST_SHOWN = 40;

/** What some days do to one group's wounds and fatigue. */
export function endure(
  road: Road,
  party: readonly Member[],
  fed: ReadonlyMap<number, Eater>,
  { days, going, magic, ...dice }: DiceInput & { days: number; going: Going; magic?: number },
): { rolls: RollsMade[]; mornings: (Morning & { characterId: number })[] } {
  const { when } = road;
  const careOf = careAmong(party.filter(({ state }) => state === 'well').map(({ character }) => character));
  const rolls: RollsMade[] = [];
  const mornings = party
    .filter(({ state, character }) => state !== 'dead' && !character.vehicle)
    .flatMap(({ character, state, aboard, keepsUp }) => {
      const patient = new Patient(character, { ...careOf(character.id), magic }, diceFor(dice, character.id));
      const goes = state === 'well' && !aboard && going !== 'camp';
      const { hunger = [], thirst = [] } = fed.get(character.id) ?? {};
      const changes = passRoadDays(patient, {
        date: when.date,
        firstDay: when.day,
        days,
        hurries: goes && going === 'hurry' && isPerson(character),
        keepsUp: goes && (keepsUp || going === 'hurry'),
        hunger,
        thirst,
      });
      savePatient(road.db, patient, { ...when, day: when.day + days - 1 });
      if (patient.rolls.length > 0 && rolls.length < MOST_SHOWN) rolls.push(rollsOf(patient));
      return changes.map((morning) => ({ ...morning, characterId: character.id }));
    });
  return { rolls, mornings };
}
