import type { Draft } from '../expedition/draft.ts';
import { type AdviceEffect, costsAStep, describeEffect, effectOf, gainOf, leavesMore } from './effect.ts';
import type { Advice, Trial } from './remedy.ts';

/** In words, or null where it is not worth offering. */
function judge(before: AdviceEffect, { remedy, purpose, draft }: Trial): string | null {
  const after = effectOf(draft);
  if (purpose) {
    if (leavesMore(before, after)) return null;
    return `${purpose} ${costsAStep(before, after) ? describeEffect(before, after) : 'It costs nobody a step.'}`;
  }
  // Lighter armor may do nothing on the march and still help in a fight.
  const [was, is] = [before, after].map(
    ({ packsDown }) => remedy.kind === 'swap-armor' && packsDown.get(remedy.characterId),
  );
  const fights = was === is ? '' : ` Fights at Encumbrance ${is}, not ${was}.`;
  const gain = gainOf(before, after);
  return gain > 0 || (gain === 0 && fights) ? (describeEffect(before, after) + fights).trim() : null;
}

/** Of each list of alternatives, the first whose draft plans out better. */
export function adviceFrom(shown: Draft, trials: Trial[][]): Advice[] {
  const before = effectOf(shown);
  return trials.flatMap((alternatives) => {
    for (const trial of alternatives) {
      const { remedy, action, lasting } = trial;
      const effect = judge(before, trial);
      if (effect !== null) return { remedy, action, effect: lasting ? `${effect} ${lasting}` : effect };
    }
    return [];
  });
}
