import { deviceEffect } from '#shared/items/magic.ts';
import type { Effect } from '#shared/magic/facts.ts';
import { type PlacedFigures, spellFiguresAmong } from '#shared/typed/spell-figures.ts';
import { usesCalled } from '../tables/device-rows.ts';
import { nameBefore } from './spell-texts.ts';
import { COUNT, matchAt, trimmed } from './wording.ts';

const USES = String.raw`unlimited(?: uses?)?(?:(?: per | a |/)day)?|constant(?: effect| use)?|(?<!\+ ?)(?:\b\d{1,3}|once|twice|one|two|three|six|twelve) ?(?:uses?|times?|x)? ?(?:/ ?|per |a )day`;
const PENETRATION = String.raw`\bPen(?:etration)?[.:]{0,2} ?\+? ?(\d{1,3})\b|\+?(\d{1,3}) Pen(?:etration)?\b`;
const CHARGES = `(${COUNT}) (?:charges?|doses?)\\b|charges: (\\d{1,4})`;
/** An effect's small print, which follows its Arts and level. */
const SMALL_PRINT = new RegExp(
  String.raw`(?:[\s,;.()]{0,4}(?:${PENETRATION}|(?:(?:uses(?: per day)?|frequency): )?(?:${USES})|${CHARGES}|(?:[RDT]|Range|Duration|Target): ?\p{L}+(?: Connection)?(?: \([^()]{0,20}\))?|Ritual|(?:item )?maintains concentration|(?:environmental|linked) trigger|restricted use)){0,12}[).]{0,2}`,
  'iyu',
);
/** In "PeTe 5, +2 Voice = Level 15" the first figure is only the base. */
const WORKED_OUT = /,? \+\d[^()=\n]{0,150}= ?(?:Level )?(\d{1,3})\)?/iy;
const DESIGN = /\((?:Effect: ?|Design: ?)?Base(?:[^()]|\([^()]{0,200}\)){0,600}\)/;
const TRIGGER = /\b(?:activated|triggered) (?:by|when) ([^.\n]{3,190})(?:\.|$)|\bTrigger: ([^.\n]{3,190})/i;
const LONGEST_DESCRIPTION = 6000;

/** A spell's Arts and level in a passage, with what is said beside them. */
export interface WrittenEffect extends PlacedFigures {
  /** Empty where the figures begin their line, and so go by the heading. */
  name: string;
  /** They are mentioned in the midst of a sentence. */
  inProse: boolean;
  /** It has a Penetration, uses or charges, as no spell has. */
  isEnchantment: boolean;
  isRitual: boolean;
  /** From its small print to the next effect. */
  description: string;
  effect: Effect;
}

export function chargesIn(text: string): string | undefined {
  return new RegExp(CHARGES, 'iu').exec(text)?.slice(1).find(Boolean);
}

export function triggerIn(text: string): string {
  return trimmed(TRIGGER.exec(text)?.slice(1).find(Boolean) ?? '');
}

export function effectsIn(text: string): WrittenEffect[] {
  const spells = spellFiguresAmong(text).filter(({ level }) => level !== null);
  let from = 0;
  return spells.map((spell, index) => {
    const opensLine = /(?:^|\n)(?:Effect:? |Level:? )?$/.test(
      text.slice(Math.max(0, spell.start - 10), spell.start).padStart(spell.start > 10 ? 11 : 0, '.'),
    );
    const named = opensLine ? null : nameBefore(text, Math.min(from, spell.start), spell.start);
    const worked = matchAt(WORKED_OUT, text, spell.end);
    const print = worked?.[0] ?? matchAt(SMALL_PRINT, text, spell.end)?.[0] ?? '';
    from = spell.end + print.length;
    const next = spells
      .slice(index + 1, index + 9)
      .find(({ start }) => text[start - 1] === '\n' || !opensLine);
    const description = text.slice(from, Math.min(next?.start ?? text.length, from + LONGEST_DESCRIPTION));
    const design = DESIGN.exec(description)?.[0] ?? '';
    const uses = new RegExp(USES, 'i').exec(`${print.replace(/D: ?Const\w*/i, '')} ${design}`)?.[0];
    const penetration = new RegExp(PENETRATION, 'i').exec(print)?.slice(1).find(Boolean);
    const { technique, form, requisites } = spell;
    const level = worked ? Number(worked[1]) : spell.level;
    return {
      ...spell,
      name: named?.name ?? '',
      inProse: named?.inProse === true && named.name !== '',
      start: named?.name ? named.start : spell.start,
      end: from,
      isEnchantment: Boolean(uses ?? penetration ?? chargesIn(print)),
      isRitual: /ritual/i.test(print),
      description,
      effect: deviceEffect({
        name: named?.name ?? '',
        technique,
        form,
        requisites: [...new Set(requisites)],
        level,
        penetration: Number(penetration ?? 0),
        usesPerDay: uses ? usesCalled(uses.toLowerCase()) || null : null,
        trigger: triggerIn(description),
      }),
    };
  });
}
