import type { CharacterFacts } from '#shared/characters/character.ts';
import { ARTS } from '#shared/magic/arts.ts';

const YEAR = 1221;

type Minds = [intelligence: number, perception: number, presence: number, communication: number];

interface Person {
  age: number;
  player?: string;
  /** Left out for those who have a template's. */
  minds?: Minds;
  traits: Record<string, number>;
  virtues?: string[];
  skills?: Record<string, number>;
  /** In the order of the Arts. */
  arts?: number[];
}

const SCHOOLED = { Latin: 5, 'Parma Magica': 2 };

const PEOPLE: Record<string, Person> = {
  Wulfric: { age: 22, traits: { Angry: 3, Brave: 3, Loyal: 1 }, virtues: ['Berserk', 'Large'] },
  'Old Hamo': {
    age: 45,
    traits: { Loyal: 3, Gruff: 2, Brave: 1 },
    virtues: ['Warrior'],
    skills: { Leadership: 3, Chirurgy: 1 },
  },
  Ysolde: {
    age: 20,
    traits: { Patient: 3, Brave: 2, Loyal: 1 },
    virtues: ['Keen Vision'],
    skills: { Survival: 4 },
  },
  Piers: { age: 25, traits: { Brave: 3, Loyal: 2, Talkative: 1 }, virtues: ['Warrior'], skills: { Swim: 2 } },
  Ælfgar: { age: 19, traits: { Brave: 3, Loyal: 3, Quiet: 2 }, virtues: ['Puissant Single Weapon'] },
  'Big Odo': { age: 24, traits: { Brave: 3, Loyal: 2, Subtle: -2 }, virtues: ['Large', 'Overconfident'] },
  Godwin: { age: 31, traits: { Suspicious: 2, Loyal: 2, Brave: 1 }, virtues: ['Light Sleeper'] },
  'Little Rafe': { age: 17, traits: { Curious: 3, Loyal: 1, Brave: 0 }, skills: { Swim: 3 } },
  Madoc: {
    age: 28,
    minds: [0, 2, 0, -1],
    traits: { Proud: 2, Brave: 2, Loyal: 1 },
    skills: { Awareness: 3 },
  },
  Łucja: { age: 26, minds: [1, 2, -1, 0], traits: { Calm: 3, Loyal: 2, Brave: 1 }, skills: { Awareness: 2 } },
  Þorkell: {
    age: 33,
    minds: [-1, 0, 1, 0],
    traits: { Brave: 2, Boastful: 2, Loyal: 1 },
    skills: { Swim: 4 },
  },
  Maud: {
    age: 34,
    minds: [2, 1, 0, 1],
    traits: { Blunt: 3, Loyal: 2 },
    virtues: ['Educated'],
    skills: { Chirurgy: 5 },
  },
  Cuthbert: {
    age: 29,
    minds: [-1, 0, 0, 0],
    traits: { Cheerful: 3, Loyal: 2, Brave: -1 },
    virtues: ['Long-Winded'],
  },
  Edith: { age: 32, minds: [1, 1, 0, 2], traits: { Nosy: 3, Loyal: 2 }, skills: { 'Profession: Cook': 5 } },
  Jocelyn: { age: 23, minds: [0, 1, 0, -1], traits: { Gentle: 2, Loyal: 2, Brave: 0 } },
  Simkin: {
    age: 18,
    minds: [2, 1, -1, 1],
    traits: { Sly: 2, Loyal: 1, Brave: -2 },
    virtues: ['Educated'],
    skills: { 'Profession: Scribe': 4, Latin: 4, 'Artes Liberales': 1, 'Magic Theory': 1 },
  },
  'Sir Amaury': {
    age: 30,
    player: 'Tom',
    minds: [0, 0, 2, 1],
    traits: { Brave: 3, Courteous: 2 },
    virtues: ['Knight', 'Oath of Fealty'],
    skills: { Etiquette: 3, Leadership: 4 },
  },
  Aldith: {
    age: 34,
    player: 'Ruth',
    minds: [4, 1, 0, 2],
    traits: { Curious: 3, Absent: 2 },
    virtues: ['The Gift', 'Inventive Genius'],
    skills: { ...SCHOOLED, 'Magic Theory': 6 },
    arts: [5, 12, 6, 0, 5, 0, 0, 2, 3, 0, 0, 2, 5, 0, 11],
  },
  Corvus: {
    age: 33,
    player: 'Tom',
    minds: [2, 2, -1, -1],
    traits: { Watchful: 3, Sociable: -2 },
    virtues: ['The Gift', 'Heartbeast'],
    skills: { ...SCHOOLED, 'Magic Theory': 3, Survival: 3 },
    arts: [3, 5, 10, 2, 4, 20, 6, 4, 3, 5, 0, 0, 0, 0, 1],
  },
  Theodora: {
    age: 29,
    player: 'Ines',
    minds: [3, 1, 3, 2],
    traits: { Gracious: 3, Vain: 1 },
    virtues: ['The Gift', 'Gentle Gift'],
    skills: { ...SCHOOLED, 'Magic Theory': 3, Etiquette: 4 },
    arts: [7, 4, 6, 2, 5, 0, 0, 0, 3, 0, 1, 18, 8, 0, 2],
  },
  Ignatius: {
    age: 34,
    player: 'Sam',
    minds: [2, 0, 1, 0],
    traits: { Brave: 3, Patient: -2 },
    virtues: ['The Gift', 'Affinity with Ignem'],
    skills: { ...SCHOOLED, 'Magic Theory': 4, Penetration: 3 },
    arts: [12, 0, 1, 7, 5, 0, 0, 2, 2, 0, 21, 0, 0, 1, 3],
  },
};

/** The rest of what there is to say of one of the sample's people. */
export function filledOut(facts: CharacterFacts): CharacterFacts {
  const person = PEOPLE[facts.name];
  if (!person) return facts;
  const { age, player = '', minds, traits, virtues = [], skills = {}, arts = [] } = person;
  const [intelligence, perception, presence, communication] = minds ?? [];
  return {
    ...facts,
    ...(minds && { intelligence, perception, presence, communication }),
    birthYear: YEAR - age,
    player,
    virtues,
    personality: Object.entries(traits).map(([name, score]) => ({ name, score })),
    abilities: [
      ...facts.abilities,
      ...Object.entries(skills).map(([name, score]) => ({ name, score, specialty: '', puissant: false })),
    ],
    arts: Object.fromEntries(arts.map((score, place) => [ARTS[place], score])),
  };
}
