import { and, eq, lte } from 'drizzle-orm';
import { BOUNDS } from '#shared/bounds.ts';
import { isPerson } from '#shared/characters/character.ts';
import { isWinter, yearOf } from '#shared/covenant/calendar.ts';
import { AGING_BEGINS, agingResult, agingTerms, livingConditions } from '#shared/recovery/aging.ts';
import { totalOf } from '#shared/total.ts';
import { characters, longevityRituals } from '../../../document/schema.ts';
import { readCharacters } from '../../../store/characters.ts';
import { recordEvent } from '../../../store/moves.ts';
import { readTerms } from '../../treasury/basis.ts';
import type { LineKind } from '../line.ts';

export const agingLines: LineKind = (db, date) => {
  if (!isWinter(date)) return [];
  const year = yearOf(date);
  const covenantSeason = readTerms(db).age;
  const rituals = new Map(
    db
      .select()
      .from(longevityRituals)
      .all()
      .map(({ characterId, bonus }) => [characterId, bonus]),
  );
  return readCharacters(
    db,
    and(eq(characters.status, 'active'), lte(characters.birthYear, year - AGING_BEGINS)),
  )
    .filter(isPerson)
    .map(({ id, name, role, birthYear }) => {
      const age = year - (birthYear ?? year);
      return {
        key: `aging ${id}`,
        heading: 'Aging',
        title: name,
        detail: `Aged ${age}`,
        run(ask) {
          const die = ask.stressDie('Die', { canBotch: false });
          const usual = livingConditions(role, covenantSeason);
          const conditions = ask.whole('Living Conditions', usual, -BOUNDS.score, BOUNDS.score);
          const known = rituals.get(id) ?? 0;
          const bonus = ask.whole('Longevity Ritual', known, 0, BOUNDS.level);
          if (bonus !== known)
            db.insert(longevityRituals)
              .values({ characterId: id, bonus })
              .onConflictDoUpdate({ target: longevityRituals.characterId, set: { bonus } })
              .run();
          const { value, working } = totalOf([
            ...agingTerms(age, conditions, bonus),
            { name: 'die', value: die.value },
          ]);
          const result = agingResult(value ?? 0);
          const summary = `${name}, at ${age}, rolled for aging: ${result}`;
          recordEvent(db, { kind: 'aged', summary, note: working, characterId: id });
          return [`${working}: ${result}.`];
        },
      };
    });
};
