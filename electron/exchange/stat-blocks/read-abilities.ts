import { BOUNDS } from '#shared/bounds.ts';
import type { Ability } from '#shared/character.ts';
import { capitalized } from '#shared/words.ts';

/** The Abilities that the rules look up, with the slips that print and scanning make of them. */
const USUAL_NAMES: [RegExp, string][] = [
  [/^sin\w{2,3} weapons?$/i, 'Single Weapon'],
  [/^great weapons?$/i, 'Great Weapon'],
  [/^throw\w* weapons?$/i, 'Thrown Weapon'],
  [/^bows?$/i, 'Bows'],
  [/^crossbows?$/i, 'Crossbows'],
  [/^brawl(ing)?$/i, 'Brawl'],
  [/^rid(e|ing)$/i, 'Ride'],
];

export const usualName = (name: string): string =>
  USUAL_NAMES.find(([slip]) => slip.test(name))?.[1] ?? capitalized(name);

/** "Bows 1 (2) (short bow), Single Weapon (heater shield) 5, Ride 3+2". */
export function readAbilities(text: string, virtues: string): Ability[] {
  const puissant = [...virtues.matchAll(/puissant (?:ability )?\(?([\p{L} ]+)/giu)].map(([, name = '']) =>
    usualName(name.trim()),
  );
  return text
    .split(/[,;](?![^()]{0,100}\))/)
    .slice(0, 200)
    .flatMap((entry) => {
      const [, name = '', score, bonus] =
        /^([^\d]{1,80}?) ?(\d+)(?: ?\+ ?(\d))?/.exec(entry.replace(/\([^()]*\)|[[\]]/g, '').trim()) ?? [];
      if (score === undefined || name.trim() === '' || Number(score) > BOUNDS.score) return [];
      const specialty = [...entry.matchAll(/\(([^()\d][^()]{0,100})\)/g)].at(-1)?.[1] ?? '';
      const usual = usualName(name.trim());
      return [
        { name: usual, score: Number(score), specialty, puissant: bonus === '2' || puissant.includes(usual) },
      ];
    });
}
