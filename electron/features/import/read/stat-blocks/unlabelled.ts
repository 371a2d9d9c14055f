import { isArms } from '#shared/items/item.ts';
import { findInCatalogue } from '../gear/match-catalogue.ts';
import { isKnownAbility } from './ability-names.ts';
import { opensWithCharacteristic } from './characteristics.ts';
import type { Label } from './labels.ts';

export const isCombatLine = (text: string): boolean =>
  /^[^()]{0,80}(?:\([^()]{0,40}\)[^()]{0,20})?\binit(?:iative)?[.:]? ?[-+]? ?\d.{0,24}\b(?:atk|att|attack|def|dfn|defen[cs]e)\b/i.test(
    text,
  );

/** "75 Single Weapon 5 (axe)", "Athletics (climbing): 1". */
const SCORED = /^(?:\d{1,3} ?(?:xp)? )?([^\d(),;]{3,50})(?:\([^()]{0,60}\)[ :]{0,2})?\d{1,3}(?:$|[ ,;+(])/i;
const ARTS = /^(?:(?:Cr|Creo):? \d{1,2}\b.{0,12}\b(?:In|Intellego)\b|Creo:? \d{1,2}(?: \([^()]*\))?$)/;
const LONGEST_LIST = 200;

/** Words of a sentence, which no list of names and scores has outside its brackets. */
export const isProse = (text: string): boolean =>
  /(?:^| )(?:[Ss]?[Hh]e|[Tt]hey|is|was|are|were|has|had|can|will|would)(?: |$)|(?: \p{Ll}+,?){6}/u.test(
    text.slice(0, 400).replace(/\([^()]*\)?/g, ''),
  );

const listsArms = (text: string): boolean =>
  text.length < LONGEST_LIST &&
  text.includes(',') &&
  text
    .split(/,| and /)
    .filter((name) => name.trim() !== '')
    .every((name) => {
      const { sure, candidates } = findInCatalogue(name);
      return sure && candidates.every(isArms);
    });

/** Players often leave the labels off, and the game's own words tell what a line is. */
export function impliedLabel(text: string, section: Label | null): Label | null {
  if (opensWithCharacteristic(text))
    return section === 'personality' && /^quick\b/i.test(text) ? null : 'characteristics';
  if (isCombatLine(text)) return section === 'combat' ? null : 'combat';
  if (section === null) return null;
  if (section === 'equipment' && /^(?:other|misc|clothing|tools): /i.test(text)) return 'equipment';
  if (section !== 'arts' && ARTS.test(text)) return 'arts';
  const scored = section === 'abilities' ? undefined : SCORED.exec(text)?.[1];
  if (scored && isKnownAbility(scored.replace(/[ :-]{1,4}$/, '')) && !isProse(text)) return 'abilities';
  const mayBeArms = !['equipment', 'home', 'combat', 'soak'].includes(section);
  return mayBeArms && listsArms(text) ? 'equipment' : null;
}
