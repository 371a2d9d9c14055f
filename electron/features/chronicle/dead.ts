import { and, desc, eq, ne } from 'drizzle-orm';
import { describeRole } from '#shared/characters/character.ts';
import { type GameDate, yearOf } from '#shared/covenant/calendar.ts';
import type { Db } from '../../document/connection.ts';
import { characters, events, expeditions } from '../../document/schema.ts';

export interface DeadCharacter {
  id: number;
  name: string;
  role: string;
  /** Null for someone who was imported as dead. */
  date: GameDate | null;
  age: number | null;
  expedition: string | null;
}

/** The latest first. */
export const readRollOfTheDead = (db: Db): DeadCharacter[] =>
  db
    .select({
      id: characters.id,
      name: characters.name,
      role: characters.role,
      title: characters.title,
      born: characters.birthYear,
      date: events.date,
      expedition: expeditions.name,
    })
    .from(characters)
    .leftJoin(events, and(eq(events.characterId, characters.id), eq(events.kind, 'died')))
    .leftJoin(expeditions, eq(expeditions.id, events.expeditionId))
    .where(and(eq(characters.status, 'dead'), ne(characters.role, 'cart')))
    .groupBy(characters.id)
    .orderBy(desc(events.date), desc(events.id))
    .all()
    .map(({ born, title, ...one }) => ({
      ...one,
      role: describeRole({ role: one.role, title }),
      age: born === null || one.date === null ? null : yearOf(one.date) - born,
    }));
