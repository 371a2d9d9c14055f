import { scoreIn } from '../characters/abilities.ts';
import { type CharacterFacts, isPerson } from '../characters/character.ts';
import { vehicleFiguresOf } from '../characters/vehicles.ts';
import type { KnownTotal, Total } from '../total.ts';
import { counted } from '../words.ts';

/** Source: Grogs. Miles in a day. */
const MILES = { 'on foot': 15, mounted: 30, 'mounted, without Ride': 20 };

/** "7½". Only a halved pace has a fraction. */
export const formatMiles = (miles: number | null): string => String(miles ?? 0).replace(/\.5$/, '½');

export const describePace = (miles: number | null): string => `${formatMiles(miles)} miles a day`;

type Walker = Pick<CharacterFacts, 'name' | 'role' | 'abilities' | 'vehicle' | 'vehicleFigures'>;

function gaitOf({ character, mounted }: { character: Walker; mounted: boolean }): keyof typeof MILES {
  if (!mounted) return 'on foot';
  return scoreIn(character, 'Ride') ? 'mounted' : 'mounted, without Ride';
}

/** In miles a day. */
export function paceOf(going: { character: Walker; mounted: boolean }): KnownTotal {
  if (going.character.role === 'cart') {
    const { milesPerDay } = vehicleFiguresOf(going.character);
    return { value: milesPerDay, working: `${going.character.name} makes ${milesPerDay} miles a day` };
  }
  const gait = gaitOf(going);
  return {
    value: MILES[gait],
    working: `${going.character.name} goes ${gait}: ${MILES[gait]} miles a day`,
  };
}

/** The least of these; or the first that is unknown, since it might be the least. */
export function slowest(paces: Total[]): Total {
  const unknown = paces.find(({ value }) => value === null);
  const [least] = paces.toSorted((a, b) => (a.value ?? 0) - (b.value ?? 0));
  return unknown ?? least ?? { value: null, working: 'Nobody is travelling' };
}

/** Estimates. Miles in a day with something too heavy for one back. */
const HAULING = {
  carry: { miles: 10, words: 'carried between several' },
  drag: { miles: 5, words: 'dragged' },
};

/** A pace or a forced march, held back by what the party hauls. */
export const slowedBy = (hauls: readonly { effort: keyof typeof HAULING }[], pace: Total): Total =>
  slowest([
    pace,
    ...hauls.map(({ effort }) => {
      const { miles, words } = HAULING[effort];
      return { value: miles, working: `A heavy thing is ${words}: ${miles} miles a day (an estimate)` };
    }),
  ]);

/** The slowest sets the pace. Ruling: a beast, ridden or led, keeps up with its people. */
export const partyPace = (party: readonly { character: Walker; mounted: boolean }[]): Total =>
  slowest(party.filter(({ character }) => character.role !== 'beast').map(paceOf));

/** Source: Grogs. Miles in a day's forced march on a road. */
export function forcedMarchOf({ character, encumbrance }: { character: Walker; encumbrance: number }): Total {
  const athletics = scoreIn(character, 'Athletics');
  const walk = MILES['on foot'];
  const value = athletics === null ? null : Math.max(0, walk + 2 * (athletics - encumbrance));
  const formula = `${walk} + 2 × (Athletics ${athletics ?? 'not entered'} − Encumbrance ${encumbrance})`;
  return {
    value,
    working: `${character.name}: ${formula} = ${value === null ? 'unknown' : counted(value, 'mile')}`,
  };
}

/** That of the slowest person among those who walk. */
export const partyForcedMarch = (walkers: readonly { character: Walker; encumbrance: number }[]): Total =>
  slowest(walkers.filter(({ character }) => isPerson(character)).map(forcedMarchOf));
