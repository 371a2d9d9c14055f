import type { CharacterFacts } from '#shared/characters/character.ts';
import { soakOf } from '#shared/combat/soak.ts';
import { WEAPON_ABILITIES } from '#shared/items/item.ts';
import type { Clues } from '../gear/clues.ts';
import { findInCatalogue } from '../gear/match-catalogue.ts';
import { type EquipmentReading, readEquipment } from '../gear/read-equipment.ts';
import { readScore } from './characteristics.ts';
import type { Fields } from './fields.ts';

/** More than any sheet prints; each vague weapon is tried against them all. */
const MOST_CLUES = 40;

const DAMAGE = /\bdam(?:age)?\b[.:]? ?([-+]? ?\d+|-? ?n\/a|-+)?/gi;
const BOTH_HANDS = / ?(?:&|\+|\/|\band\b(?! chain)|\bwith\b) ?/i;
const HOW_FOUGHT = /[(,] ?(?:mounted|on foot|on horse(?:back)?|unmounted)\)?/gi;

function combatClues(text: string, strength: number): Clues['combat'] {
  const clues: Clues['combat'] = [];
  let start = 0;
  for (const match of text.matchAll(DAMAGE)) {
    const line = text.slice(start, match.index);
    start = match.index + match[0].length;
    const name =
      line
        .split(/\binit/i, 1)[0]
        ?.slice(-80)
        .replace(HOW_FOUGHT, '') ?? '';
    const printed = readScore(match[1] ?? '');
    for (const one of (name.split(/[.;] /).at(-1) ?? '').split(BOTH_HANDS)) {
      clues.push({
        name: one.replace(/^[ ,;]+|[ ,:-]+$/g, ''),
        damage: printed === null ? null : printed - strength,
      });
    }
  }
  return clues.slice(0, MOST_CLUES);
}

/** Where a block gives Soak both in and out of armor, the greater is in it. */
function protectionFrom(soak: string, character: CharacterFacts): number | null {
  const figures = (soak.match(/[-+]? ?\d+/g) ?? [])
    .slice(0, MOST_CLUES)
    .flatMap((figure) => readScore(figure.trim()) ?? []);
  const unarmored = soakOf(character, []).value;
  return figures.length === 0 || unarmored === null ? null : Math.max(...figures) - unarmored;
}

function cluesFrom({ combat = '', soak = '' }: Fields, character: CharacterFacts): Clues {
  const fighting = character.abilities.filter(({ name }) =>
    WEAPON_ABILITIES.some((ability) => ability === name),
  );
  return {
    combat: combatClues(combat, character.strength),
    soak: soak
      .slice(0, 400)
      .split(/[(),;+\d]|\b(?:and|with|from|in)\b/i)
      .map((name) => name.trim())
      .filter(Boolean),
    protection: protectionFrom(soak, character),
    specialties: fighting.flatMap(({ specialty }) => specialty.split(BOTH_HANDS)).slice(0, MOST_CLUES),
  };
}

/** The arms that Combat and Soak name, each once however many lines it is in. */
function armsNamedIn({ combat, soak }: Clues): string[] {
  const names = new Map<string, string>();
  const found = [...combat.map(({ name }) => name), ...soak].map((name) => ({
    name,
    ...findInCatalogue(name),
  }));
  for (const { name, candidates } of found.sort((a, b) => a.candidates.length - b.candidates.length)) {
    const [likeliest] = candidates;
    // A bludgeon is whatever comes to hand.
    if (!likeliest || likeliest.key === 'bludgeon' || candidates.some(({ key }) => names.has(key))) continue;
    names.set(likeliest.key, name);
  }
  return [...names.values()];
}

/** A block's Equipment line; with no such line, the arms that it fights with. */
export function readGear(fields: Fields, character: CharacterFacts): EquipmentReading {
  const clues = cluesFrom(fields, character);
  if (fields.equipment !== undefined) return readEquipment(fields.equipment, clues);
  const arms = character.role === 'beast' ? [] : armsNamedIn(clues);
  const { gear, doubts } = readEquipment(arms.join('; '), clues);
  if (gear.length > 0)
    doubts.unshift('There is no Equipment line, so the arms are those in Combat and Soak.');
  return { gear, doubts };
}
