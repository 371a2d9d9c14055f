import { BOUNDS } from '../bounds.ts';
import type { Weight } from '../load/weight.ts';
import { NUMBER_WORDS, parseLoot } from '../loot/line.ts';
import { type Art, artCalled } from '../magic/arts.ts';
import type { VisFacts } from '../magic/facts.ts';
import { Refusal } from '../refusal.ts';
import { parseWithin } from '../typed/figures.ts';

export interface TypedVis extends VisFacts {
  pawns: number;
}

const PAWNS_IN: Record<string, number> = { pawn: 1, rook: 10, queen: 100 };
const COUNT = String.raw`(an?|${NUMBER_WORDS.join('|')}|[−-]?\d[\d.,]*)`;
const VIS = new RegExp(
  String.raw`^(?:${COUNT}(?: |(?<=\d)))?(?:(pawn|rook|queen)s?\b ?)?(?:of )?(?:raw )?(\p{L}+)\b( vis\b)?(.*)$`,
  'iu',
);
const FORM = /^(?:[,:]? (?:in the form of|in|as)\b|[,:]| ?\(|$)\s*(.*?)\)?$/i;

export function requireArt(word: string): Art {
  const art = artCalled(word);
  if (!art) throw new Refusal(`“${word}” is not an Art. Type one in full or by two letters, as Perdo or Pe.`);
  return art;
}

/**
 * "8 pawns of Corpus in satyr horns", "a rook of Vim", "3 Creo vis". Null for what is not vis. Where nothing else could
 * be meant, `bare` also takes "2 Pe"; among loot, "3 animal" and "an oak pawn" are not vis.
 */
export function parseVis(line: string, bare = false): TypedVis | null {
  const [, count, unit, word = '', saysVis, rest = ''] = VIS.exec(line.trim()) ?? [];
  const form = FORM.exec(rest)?.[1];
  const unknown = /^(vis|unknown|unidentified)$/i.test(word);
  const isVis = saysVis || /^vis$/i.test(word) || (count && (unit || (bare && artCalled(word))));
  // A rook is a bird too, and a queen a chessman.
  const needsArt = !saysVis && unit?.toLowerCase() !== 'pawn';
  if (form === undefined || !isVis || (needsArt && !unknown && !artCalled(word))) return null;
  const spelled = /^an?$/i.test(count ?? 'a') ? 1 : NUMBER_WORDS.indexOf(count?.toLowerCase() ?? '') + 1;
  const number = spelled || parseWithin('The number of pawns', count ?? '', 1, BOUNDS.quantity);
  return {
    pawns: number * (PAWNS_IN[unit?.toLowerCase() ?? ''] ?? 1),
    art: unknown ? null : requireArt(word),
    form: form.trim(),
  };
}

const THING_FIRST =
  /^(.+?)(?:,? (?:containing|holding|with|worth)|[,:]| ?\() ?(\S+ (?:pawn|rook|queen)s? [^(),]+)\)?(,.*)?$/i;

/** "satyr horns (8 pawns of Corpus)" and "Vim vis × 3", put the way that `parseVis` reads. */
const countFirst = (line: string): string =>
  line.replace(THING_FIRST, '$2 in $1$3').replace(/^(\p{L}+ vis\b.*) [x×] ?(\d+)$/iu, '$2 $1');

/** Vis among other loot. A weight is that of all of it, unless it says "each"; what comes back is that of a pawn. */
export function parseVisLoot(typed: string): (TypedVis & { weight?: Weight }) | null {
  const line = countFirst(typed);
  const vis = parseVis(line);
  const { heaviness, names, quantity } = vis ? parseLoot(line) : {};
  if (!heaviness || !vis) return vis;
  // `parseLoot` has shared out a weight that is said to be in all.
  const isOfOne = /\b(each|apiece|in all|total|altogether)\b/i.test(line);
  const inAll = (heaviness.weight ?? heaviness.load ?? 0) * (isOfOne ? (quantity ?? 1) : 1);
  return { ...vis, form: parseVis(`1 ${names?.[0]}`)?.form ?? '', weight: Math.round(inAll / vis.pawns) };
}
