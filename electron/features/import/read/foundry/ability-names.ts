import { capitalized } from '#shared/words.ts';

/** Foundry's keys are the same in every language. These are the English names with no spaces. */
const PLAIN_KEYS = `animalHandling animalKen athletics awareness bargain bows brawl carouse charm chirurgy concentration crossbows
  dominionLore dowsing enigmaticWisdom entrancement etiquette faerieLore faerieMagic finesse folkKen greatWeapon guile
  heartbeast hunt infernalLore intrigue leadership legerdemain magicLore magicSensitivity magicTheory medicine music
  penetration premonitions ride secondSight shapeshifter singleWeapon stealth survival swim teaching thrownWeapon wildernessSense`;

const NAMES = new Map([
  ...PLAIN_KEYS.split(/\s+/).map((key) => [key, capitalized(key.replace(/[A-Z]/g, ' $&'))] as const),
  ['trownWeapon', 'Thrown Weapon'],
  ['artesLib', 'Artes Liberales'],
  ['hermeticCode', 'Code of Hermes'],
  ['parma', 'Parma Magica'],
  ['philosophy', 'Philosophiae'],
]);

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
  if (name === '') return capitalized(key.replace(/[A-Z]/g, ' $&'));
  return Object.hasOwn(WITH_OPTION, key) ? (WITH_OPTION[key]?.(name) ?? name) : name;
}
