import { abbreviate } from '#shared/magic/arts.ts';
import { Refusal } from '#shared/refusal.ts';
import { amountsOf, type PawnsByArt } from '#shared/vis/charter.ts';
import { parseVis } from '#shared/vis/typed.ts';
import type { Ask } from './ask.ts';

function parsePawns(typed: string): PawnsByArt {
  const pawns: PawnsByArt = {};
  if (/^(0|none|nothing)$/i.test(typed)) return pawns;
  for (const part of typed.split(/[,;+&]| and |(?<=\p{L}) (?=\d)/iu).filter((one) => one.trim())) {
    const vis = parseVis(part, true);
    if (!vis?.art)
      throw new Refusal(`“${part.trim()}” is not so many pawns of an Art. Type such as 3 Vi, 1 Re.`);
    pawns[vis.art] = (pawns[vis.art] ?? 0) + vis.pawns;
  }
  return pawns;
}

/** A field of several Arts: "3 Vi, 1 Re". It gives the very proposal unless that is typed over. */
export function askVis(ask: Ask, naming: Parameters<Ask['text']>[0], proposed: PawnsByArt): PawnsByArt {
  const shown = amountsOf(proposed).map(({ art, pawns }) => `${pawns} ${abbreviate(art)}`);
  return ask.text(naming, proposed, shown.join(', ') || '0', parsePawns);
}
