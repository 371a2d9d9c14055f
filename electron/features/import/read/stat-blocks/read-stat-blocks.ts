import { BOUNDS } from '#shared/bounds.ts';
import type { Arrival } from '#shared/catalogue/arrival.ts';
import { characterFacts, type Role } from '#shared/characters/character.ts';
import { Refusal } from '#shared/refusal.ts';
import { signed } from '#shared/words.ts';
import { readAbilities } from './abilities.ts';
import { readGear } from './arms.ts';
import { type Block, blocksOf } from './blocks.ts';
import { type Characteristic, readCharacteristics, readScore } from './characteristics.ts';
import type { Fields } from './fields.ts';
import { readVirtues } from './virtues.ts';

export type StatBlockReading = Arrival & {
  /** The block's own Encumbrance line; null if it has none. */
  printed: { encumbrance: number | null; burden: number | null } | null;
  doubts: string[];
};

const EXAMPLE = '“Characteristics: Int 0, Per 0, Pre 0, Com 0, Str +2, Sta +1, Dex +1, Qik 0”';
const TECHNIQUE = /\b(?:cr|creo|in|intellego|mu|muto|pe|perdo|re|rego)\b[ :]{0,2}\d/i;

const quoted = (text: string): string =>
  `“${text.length > 30 ? `${text.slice(0, 30).toWellFormed()}…` : text}”`;

function strengthOf(name: string, written: string | undefined): number {
  if (!written)
    throw new Refusal(`${name} has no Strength. Add it to the Characteristics line, as in “Str +2”.`);
  const strength = readScore(written);
  if (strength !== null) return strength;
  const range = `${signed(-BOUNDS.score)} to ${signed(BOUNDS.score)}`;
  throw new Refusal(
    `${name} has a Strength of ${quoted(written)}. Write a whole number from ${range}, as in “Str +2”.`,
  );
}

/** Other traditions have Arts too, but only a magus has the Techniques. */
function roleOf({ arts = '' }: Fields, characteristics: Map<Characteristic, string>): Role {
  if (TECHNIQUE.test(arts)) return 'magus';
  return characteristics.has('Cunning') ? 'beast' : 'grog';
}

function printedIn({ encumbrance }: Fields): StatBlockReading['printed'] {
  if (encumbrance === undefined) return null;
  const burden = /^[^(;]{0,30}?(?:\((?:burden:? ?)?|burden:? ?)(\d{1,3})(?! ?[a-z\d])/i.exec(
    encumbrance,
  )?.[1];
  return { encumbrance: readScore(encumbrance), burden: burden === undefined ? null : Number(burden) };
}

function readBlock(
  { name: title, fields }: Block,
  position: number,
  role: Role | undefined,
): StatBlockReading {
  const name = title || `Unnamed character ${position}`;
  const doubts = title ? [] : ['No name stands above this stat block.'];
  const optional = (what: string, written: string | undefined): number | null => {
    const score = readScore(written ?? '');
    if (written && score === null && !/^n\/a/i.test(written))
      doubts.push(`${what} ${quoted(written)} is not a score, and is left out.`);
    return score;
  };

  const written = readCharacteristics(fields.characteristics ?? '');
  const virtues = readVirtues(fields.virtues ?? '');
  const skills = readAbilities(fields.abilities ?? '', virtues.puissant);
  const character = characterFacts({
    name,
    role: role ?? roleOf(fields, written),
    strength: strengthOf(name, written.get('Strength')),
    stamina: optional('Stamina', written.get('Stamina')),
    dexterity: optional('Dexterity', written.get('Dexterity')),
    quickness: optional('Quickness', written.get('Quickness')),
    size: optional('Size', fields.size) ?? virtues.size ?? 0,
    tough: virtues.tough,
    greatBearer: virtues.greatBearer,
    abilities: skills.abilities,
  });
  const equipment = readGear(fields, character);
  return {
    character,
    gear: equipment.gear,
    printed: printedIn(fields),
    doubts: [...doubts, ...skills.doubts, ...equipment.doubts],
  };
}

const hasScores = (abilities = ''): boolean => /^[^.]{0,80}\d/.test(abilities);

/** A label or two in a book's prose, or a character's totals in another shape, is no stat block. */
function isStatBlock({ fields }: Block): boolean {
  if (
    readCharacteristics(fields.characteristics ?? '').size > 0 &&
    /\d|\bstr/i.test(fields.characteristics ?? '')
  )
    return true;
  return hasScores(fields.abilities) && (fields.equipment ?? fields.encumbrance ?? fields.soak) !== undefined;
}

/** Every stat block in a text. Unless told a role, Hermetic Arts make a magus, Cunning a beast, and the rest are grogs. */
export function readStatBlocks(text: string, role?: Role): StatBlockReading[] {
  const readings: StatBlockReading[] = [];
  for (const block of blocksOf(text)) {
    if (isStatBlock(block)) readings.push(readBlock(block, readings.length + 1, role));
    else if (block.fields.equipment || hasScores(block.fields.abilities)) {
      readings
        .at(-1)
        ?.doubts.push(`The lines under ${quoted(block.name)} have no Characteristics, and are left out.`);
    }
  }
  if (readings.length === 0)
    throw new Refusal(`No stat block was found. One needs a name, and under it a line such as ${EXAMPLE}.`);
  return readings;
}
