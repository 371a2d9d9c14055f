import { fold } from '../words.ts';

/** In the order of a stat block, each with the abbreviation that it has there. */
export const CHARACTERISTICS = {
  intelligence: 'Int',
  perception: 'Per',
  presence: 'Pre',
  communication: 'Com',
  strength: 'Str',
  stamina: 'Sta',
  dexterity: 'Dex',
  quickness: 'Qik',
} as const;
export type Characteristic = keyof typeof CHARACTERISTICS;

export const CHARACTERISTIC_KEYS = Object.keys(CHARACTERISTICS) as Characteristic[];

/** "dex", "Dexterity" or as much of it as is typed; "prs" and "stm" are the older editions'. */
export function characteristicCalled(typed: string): Characteristic | undefined {
  const word = fold(typed);
  const older: Record<string, Characteristic> = { prs: 'presence', stm: 'stamina', qik: 'quickness' };
  if (Object.hasOwn(older, word)) return older[word];
  return word.length < 3 ? undefined : CHARACTERISTIC_KEYS.find((key) => key.startsWith(word));
}
