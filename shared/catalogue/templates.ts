import { type Ability, type CharacterFacts, characterFacts } from '../characters/character.ts';
import { VEHICLE_KINDS, VEHICLE_NAMES } from '../characters/vehicles.ts';
import type { Arrival } from './arrival.ts';
import { BEASTS, type BeastKind, MULE_KIND } from './beasts.ts';

type Scores = [
  intelligence: number,
  perception: number,
  presence: number,
  communication: number,
  strength: number,
  stamina: number,
  dexterity: number,
  quickness: number,
];
type Skill = [name: string, score: number, specialty: string, puissant?: true];

function grog(
  title: string,
  scores: Scores,
  keys: string[],
  skills: Skill[],
  more: Partial<CharacterFacts> = {},
): Arrival {
  const [intelligence, perception, presence, communication, strength, stamina, dexterity, quickness] = scores;
  const abilities = skills.map(
    ([name, score, specialty, puissant]): Ability => ({
      name,
      score,
      specialty,
      puissant: puissant ?? false,
    }),
  );
  return {
    character: characterFacts({
      name: title,
      title,
      role: 'grog',
      intelligence,
      perception,
      presence,
      communication,
      strength,
      stamina,
      dexterity,
      quickness,
      abilities,
      ...more,
    }),
    gear: keys.map((key) => ({ item: { key }, quantity: 1, place: 'worn' })),
  };
}

const SOLDIERS_ARMS = ['axe', 'shield-heater', 'metal-scale-full'];

/** Source: Core, the six grog templates, with the Abilities that bear on fighting and travel. */
export const GROG_TEMPLATES = {
  berserker: grog(
    'Berserker',
    [-2, -1, -1, -1, 3, 2, 2, 1],
    ['pole-axe', 'metal-scale-full'],
    [
      ['Athletics', 2, 'running'],
      ['Awareness', 3, 'attackers'],
      ['Brawl', 3, 'kicking'],
      ['Great Weapon', 5, 'pole axe'],
      ['Single Weapon', 1, 'heater shield'],
    ],
    { size: 1 },
  ),
  veteran: grog('Grizzled veteran', [0, 0, -1, -1, 0, 1, 2, 2], SOLDIERS_ARMS, [
    ['Awareness', 5, 'in combat'],
    ['Bows', 5, 'long bow'],
    ['Brawl', 3, 'kicking'],
    ['Great Weapon', 5, 'pole axe'],
    ['Single Weapon', 8, 'heater shield'],
    ['Stealth', 3, 'in armor'],
    ['Thrown Weapon', 4, 'knife'],
  ]),
  hunter: grog(
    'Hunter',
    [0, 3, -2, -2, 0, 1, 2, 2],
    ['bow-short', 'heavy-leather-partial'],
    [
      ['Athletics', 1, 'climbing'],
      ['Awareness', 5, 'woodlands'],
      ['Bows', 4, 'from cover'],
      ['Hunt', 5, 'deer'],
      ['Stealth', 2, 'hunting'],
    ],
  ),
  soldier: grog('Standard soldier', [-1, 0, 0, 0, 1, 1, 2, 2], SOLDIERS_ARMS, [
    ['Athletics', 3, 'running'],
    ['Awareness', 3, 'in combat'],
    ['Bows', 4, 'short bow'],
    ['Brawl', 4, 'punching'],
    ['Great Weapon', 4, 'pole axe'],
    ['Single Weapon', 5, 'heater shield'],
  ]),
  specialist: grog('Specialist', [-1, 0, -1, -4, 2, 2, 3, 2], SOLDIERS_ARMS, [
    ['Athletics', 3, 'running'],
    ['Awareness', 4, 'in combat'],
    ['Bows', 1, 'short bow'],
    ['Brawl', 5, 'dodging'],
    ['Single Weapon', 7, 'heater shield', true],
  ]),
  toughGuy: grog(
    'Tough guy',
    [-1, 0, 1, -1, 1, 3, 0, 1],
    SOLDIERS_ARMS,
    [
      ['Athletics', 1, 'running'],
      ['Awareness', 3, 'in combat'],
      ['Bows', 1, 'short bow'],
      ['Brawl', 3, 'grappling'],
      ['Great Weapon', 3, 'pole axe'],
      ['Single Weapon', 5, 'heater shield'],
      ['Thrown Weapon', 2, 'axe'],
    ],
    { size: 1, tough: true },
  ),
} satisfies Record<string, Arrival>;

const beastFacts = ({ name, strength, size, greatBearer }: BeastKind): CharacterFacts =>
  characterFacts({ name, title: name, role: 'beast', strength, size, greatBearer: greatBearer ?? false });

export const MULE: CharacterFacts = beastFacts(MULE_KIND);

export interface Template extends Arrival {
  key: string;
  estimate: boolean;
}

export const TEMPLATES: Template[] = [
  ...Object.entries(GROG_TEMPLATES).map(([key, arrival]) => ({ ...arrival, key, estimate: false })),
  ...BEASTS.map((kind) => ({
    key: kind.key,
    character: beastFacts(kind),
    gear: [],
    estimate: kind.estimate ?? false,
  })),
  ...VEHICLE_KINDS.map((vehicle) => {
    const name = VEHICLE_NAMES[vehicle];
    const character = characterFacts({ name, title: name, role: 'cart', strength: 0, vehicle });
    return { key: vehicle, character, gear: [], estimate: false };
  }),
];
