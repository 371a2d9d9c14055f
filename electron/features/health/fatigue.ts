import type { Character } from '#shared/characters/character.ts';
import { fatigueLevel, levelsLost, type Rest, rested, tired } from '#shared/health/fatigue.ts';
import type { Fatigue } from '#shared/health/health.ts';
import { Refusal } from '#shared/refusal.ts';
import { someOf } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import type { Done } from '../../session/session.ts';
import { setHealth } from '../../store/characters.ts';
import { recordEvent } from '../../store/moves.ts';
import { changeHealth } from './whereabouts.ts';

/** Says how each is now, of those for whom it made a difference. */
function changeFatigue(
  db: Db,
  ids: readonly number[],
  change: (fatigue: Fatigue, lacking: boolean) => Fatigue,
): string[] {
  return changeHealth(db, ids, ({ id, name, fatigue: before }: Character, when, lacking) => {
    const fatigue = change(before, lacking);
    if (levelsLost(fatigue) === levelsLost(before)) return [];
    setHealth(db, [id], { fatigue });
    const summary = `${name} is ${fatigueLevel(fatigue).name}`;
    recordEvent(db, { ...when, kind: 'health', summary, characterId: id });
    return summary;
  }).flat();
}

export function tire(
  db: Db,
  { ids, levels = 1, term = 'short' }: { ids: number[]; levels?: number; term?: 'short' | 'long' },
): Done {
  const changes = changeFatigue(db, ids, (fatigue) => tired(fatigue, term, levels));
  if (changes.length === 0) throw new Refusal('The unconscious have no more levels to lose.');
  return { label: someOf(changes) };
}

export function rest(db: Db, { ids, rest: span }: { ids: number[]; rest: Rest }): Done {
  const changes = changeFatigue(db, ids, (fatigue, lacking) => rested(fatigue, span, lacking));
  if (changes.length === 0)
    throw new Refusal(
      'That brings no level back. Long-term ones take a night each, and those lost to hunger or thirst wait until it ends.',
    );
  return { label: someOf(changes) };
}
