import { capitalized, fold } from '#shared/words.ts';
import { fingerprint } from '../origin.ts';

/** Foundry's keys are the same in every language. These take no option. */
const PLAIN = {
  General: `animalHandling athletics awareness bargain brawl carouse charm chirurgy concentration etiquette folkKen guile
    hunt intrigue leadership legerdemain music ride stealth survival swim teaching`,
  Academic: 'artesLib medicine philosophy',
  Arcane: 'dominionLore faerieLore finesse hermeticCode infernalLore magicLore magicTheory parma penetration',
  Martial: 'bows greatWeapon singleWeapon trownWeapon',
  Supernatural: `animalKen dowsing enchantingMusic entrancement magicSensitivity premonitions secondSight
    senseHolyAndUnholy shapeshifter wildernessSense`,
  Mystery: 'enigma faerieMagic heartbeast',
};

/** Any other is its English name with no spaces. */
const IRREGULAR = new Map([
  ['trownWeapon', 'Thrown Weapon'],
  ['artesLib', 'Artes Liberales'],
  ['hermeticCode', 'Code of Hermes'],
  ['parma', 'Parma Magica'],
  ['philosophy', 'Philosophiae'],
  ['enigma', 'Enigmatic Wisdom'],
  ['senseHolyAndUnholy', 'Sense Holiness and Unholiness'],
]);
const nameOf = (key: string): string => IRREGULAR.get(key) ?? capitalized(key.replace(/[A-Z]/g, ' $&'));

export interface AbilityKey {
  key: string;
  /** Which craft, language or the like. */
  option: string;
  group: keyof typeof PLAIN;
}

const KEYS = Object.entries(PLAIN).flatMap(([group, keys]) =>
  keys.split(/\s+/).map((key) => ({ key, option: '', group }) as AbilityKey),
);
/** Understood, but never written. */
const OTHER_SPELLINGS = ['crossbows', 'enigmaticWisdom', 'thrownWeapon'];
const NAMES = new Map([...KEYS.map(({ key }) => key), ...OTHER_SPELLINGS].map((key) => [key, nameOf(key)]));

/** Undefined for a key that says too little, as "livingLanguage" does without its option. */
export const abilityOfKey = (key = ''): string | undefined => NAMES.get(key);

const WITH_OPTION: Record<string, (option: string) => string> = {
  craft: (option) => `Craft: ${option}`,
  profession: (option) => `Profession: ${option}`,
  areaLore: (option) => `${option} Lore`,
  organizationLore: (option) => `${option} Lore`,
};

/** "craft" with "craft-glassblower" is Craft: Glassblower, and "deadLanguage" with "latin" is Latin. */
export function abilityOfOption(key: string, option: string): string {
  const words = option.replace(/^(craft|profession)-|[- ]lore$/gi, '').split(/[- ]/);
  const name = words.map((word) => (/^(of|and|the)$/.test(word) ? word : capitalized(word))).join(' ');
  if (name === '') return nameOf(key);
  return Object.hasOwn(WITH_OPTION, key) ? (WITH_OPTION[key]?.(name) ?? name) : name;
}

const singular = (name: string): string => fold(name).replace(/s$/, '');
const BY_NAME = new Map(KEYS.map((one) => [singular(nameOf(one.key)), one]));

const BY_WORDS: [RegExp, key: string, AbilityKey['group']][] = [
  [/^craft/, 'craft', 'General'],
  [/^profession/, 'profession', 'General'],
  [/\b(order|house|church|covenant|guild|cult|organi[sz]ation)\b.*\blore\b/, 'organizationLore', 'General'],
  [/\blore\b/, 'areaLore', 'General'],
  [/\blaw\b/, 'law', 'Academic'],
  [/^theology/, 'theology', 'Academic'],
  [/^crossbow/, 'martialAbility', 'Martial'],
  [/latin|hebrew|gothic|(classical|ancient) |dead language/, 'deadLanguage', 'Academic'],
  [
    /language|speak|(ish|ian|german|french|norse|gaelic|welsh|greek|arabic|occitan|breton|basque|catalan|dutch|slavonic|magyar)\b/,
    'livingLanguage',
    'General',
  ],
];

/** What Foundry does not list is a field of knowledge. An option is plain letters, digits and hyphens. */
export function keyOfAbility(name: string): AbilityKey {
  const plain = BY_NAME.get(singular(name));
  if (plain) return plain;
  const [, key = 'knowledge', group = 'General'] = BY_WORDS.find(([words]) => words.test(fold(name))) ?? [];
  const words = fold(name).match(/[a-z0-9]+/g) ?? [`${fingerprint(name)}`];
  return { key, option: words.join('-'), group };
}
