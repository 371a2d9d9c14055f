import * as input from '#shared/api/inputs.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Purse } from '#shared/vis/pawns.ts';
import { parseVis, requireArt, type TypedVis } from '#shared/vis/typed.ts';
import { fold } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import type { LineReader } from '../../session/typed-line.ts';
import { characterCalled, charactersCalled } from '../../store/characters-called.ts';
import { readSettings } from '../../store/settings.ts';
import { gainVis, passVis, spendVis, tradeVis } from './commands.ts';

const SPEND = /^(?:(.+?) )?(?:spends?|spent|uses?|used) (.+?)(?: (?:on|for) (.+))?$/i;
const GAIN = /^(?:(.+?) )?(?:gains?|gained|gets?|got|finds?|found|receives?|received) (.+?)(?: from (.+))?$/i;
const GIVE =
  /^(?:(.+?) )?(?:gives?|gave|pays?|paid|trades?|traded|moves?) (.+?) (?:to|with|into) (.+?)(?: for (.+))?$/i;

/** "2 Pe and 1 Vi". Null unless it is vis; "2 Px" after a verb that only vis takes is a misspelt Art. */
function readAmounts(typed: string | undefined, onlyVis = false): TypedVis[] | null {
  const parts = typed?.split(/(?:,? and|,| ?\+) (?=\d)/i) ?? [];
  const amounts = parts.map((part) => parseVis(part, true));
  const misspelt = parts
    .map((part, index) => !amounts[index] && /^\d+ (\p{L}+)$/u.exec(part)?.[1])
    .find(Boolean);
  if (
    misspelt &&
    !/^(s|d|pounds?|shillings?|penn(y|ies)|pence)$/i.test(misspelt) &&
    (onlyVis || amounts.some(Boolean))
  )
    requireArt(misspelt);
  if (amounts.length === 0 || !amounts.every((amount) => amount !== null)) return null;
  return amounts.map((vis) => ({
    ...vis,
    pawns: input.quantity.parse(vis.pawns),
    form: input.line.parse(vis.form),
  }));
}

/** Null for a name that is nobody's here. With no name it is the covenant. */
function findPurse(db: Db, typed = 'covenant'): Purse | null {
  const name = fold(typed).replace(/^the /, '');
  if (name === 'reserve') return 'reserve';
  if (['covenant', 'we', fold(readSettings(db).name)].includes(name)) return 'covenant';
  return charactersCalled(db, typed).length > 0 ? characterCalled(db, typed).id : null;
}

const requirePurse = (db: Db, typed?: string): Purse =>
  findPurse(db, typed) ?? characterCalled(db, typed ?? '').id;

const readSpending: LineReader = (db, line) => {
  const [, who, what, on] = SPEND.exec(line) ?? [];
  const amounts = readAmounts(what, /\bspen[dt]/i.test(line));
  return (
    amounts && (() => spendVis(db, { purse: requirePurse(db, who), amounts, on: on && input.line.parse(on) }))
  );
};

const readGain: LineReader = (db, line) => {
  const [, who, what, giver] = GAIN.exec(line) ?? [];
  const amounts = readAmounts(what);
  if (!amounts) return null;
  return () => {
    const purse = requirePurse(db, who);
    if (!giver) return gainVis(db, { purse, amounts });
    const from = findPurse(db, giver);
    return from === null
      ? tradeVis(db, { purse, outsider: input.name.parse(giver), gave: [], got: amounts })
      : passVis(db, { from, to: purse, amounts });
  };
};

const readGift: LineReader = (db, line) => {
  const [, giver, what, taker = '', price] = GIVE.exec(line) ?? [];
  const amounts = readAmounts(what);
  if (!amounts) return null;
  return () => {
    const [from, to, back] = [findPurse(db, giver), findPurse(db, taker), readAmounts(price)];
    const note = price && !back ? `For ${price}` : undefined;
    if (from !== null && to !== null) {
      const { label } = passVis(db, { from, to, amounts, note });
      return {
        label: back ? `${label}; ${passVis(db, { from: to, to: from, amounts: back }).label}` : label,
      };
    }
    if (from !== null)
      return tradeVis(db, {
        purse: from,
        outsider: input.name.parse(taker),
        gave: amounts,
        got: back ?? [],
        note,
      });
    if (to === null) throw new Refusal(`Neither “${giver}” nor “${taker}” is of this covenant.`);
    return tradeVis(db, {
      purse: to,
      outsider: input.name.parse(giver),
      gave: back ?? [],
      got: amounts,
      note,
    });
  };
};

export const readVisLine: LineReader = (db, line) =>
  readGift(db, line) ?? readSpending(db, line) ?? readGain(db, line);
