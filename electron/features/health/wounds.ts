import { and, desc, eq } from 'drizzle-orm';
import type { Character } from '#shared/characters/character.ts';
import { MOST_WOUNDS, type Wound, type WoundLevel } from '#shared/health/health.ts';
import { type Blow, nameWound, woundFor } from '#shared/health/wounds.ts';
import { Refusal } from '#shared/refusal.ts';
import { capitalized } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { events } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { setHealth } from '../../store/characters.ts';
import type { When } from '../../store/health.ts';
import { notReversed, recordEvent } from '../../store/moves.ts';
import { changeHealth, kill, requireFlesh } from './whereabouts.ts';

const took = ({ name }: Character, level: WoundLevel): string => `${name} took ${nameWound(level)}`;

interface Hit {
  id: number;
  /** What it comes to, or the points by which it passes Soak. */
  hit: Blow | number;
  sickness?: boolean;
}

export function takeHit(db: Db, { id, hit, sickness }: Hit): Done {
  const { name, size } = requireFlesh(db, id);
  const level = typeof hit === 'number' ? woundFor(hit, size) : hit;
  if (level === null) throw new Refusal('A hit that does not pass Soak does no harm.');
  const why = typeof hit === 'number' ? `, ${hit} past Soak` : '';
  if (level === 'dead') {
    kill(db, id);
    return { label: `${name} is killed${why}` };
  }
  changeHealth(db, [id], (character, when) => {
    if (character.wounds.length >= MOST_WOUNDS)
      throw new Refusal(`Nobody has more than ${MOST_WOUNDS} wounds.`);
    setHealth(db, [id], { wounds: [...character.wounds, { level, ...(sickness && { cause: 'sickness' }) }] });
    recordEvent(db, { ...when, kind: 'wounded', summary: took(character, level), characterId: id });
  });
  return { label: `${name} takes ${nameWound(level)}${why}` };
}

export function requireWound({ name, wounds }: Pick<Character, 'name' | 'wounds'>, index: number): Wound {
  const wound = wounds[index];
  if (!wound) throw new Refusal(`${name} no longer has that wound.`);
  return wound;
}

/** Takes the wound's line out of the chronicle, and says when that was. */
function strikeOut(db: Db, character: Character, level: WoundLevel, now: When): When | null {
  const summary = took(character, level);
  const event = db
    .select()
    .from(events)
    .where(and(eq(events.characterId, character.id), eq(events.summary, summary), notReversed))
    .orderBy(desc(events.id))
    .get();
  if (!event) return null;
  recordEvent(db, { ...now, kind: 'reversed', summary: `Reversed “${summary}”`, reversesId: event.id });
  return now.expeditionId ? now : { date: event.date };
}

/** For one entered by mistake: it becomes another, or none. */
export function correctWound(
  db: Db,
  { id, index, level }: { id: number; index: number; level: WoundLevel | null },
): Done {
  const [label = ''] = changeHealth(db, [id], (character, now) => {
    const { mortal: _mortal, bonus: _bonus, ...wound } = requireWound(character, index);
    setHealth(db, [id], {
      wounds: character.wounds.toSpliced(index, 1, ...(level ? [{ ...wound, level }] : [])),
    });
    const then = strikeOut(db, character, wound.level, now);
    if (then && level)
      recordEvent(db, { ...then, kind: 'wounded', summary: took(character, level), characterId: id });
    const which = `${character.name}'s ${capitalized(wound.level)} wound`;
    return level ? `Correct ${which} to ${capitalized(level)}` : `Take back ${which}`;
  });
  return { label };
}

/** As by a Creo ritual. */
export function healWound(db: Db, { id, index }: { id: number; index: number }): Done {
  const [label = ''] = changeHealth(db, [id], (character, when) => {
    const summary = `${character.name} was healed of ${nameWound(requireWound(character, index).level)}`;
    setHealth(db, [id], { wounds: character.wounds.toSpliced(index, 1) });
    recordEvent(db, { ...when, kind: 'recovered', summary, characterId: id });
    return summary;
  });
  return { label };
}

/** The storyguide's word on a death that the dice have rolled. Whoever is spared goes on rolling. */
export function settleDeath(db: Db, { id, dies }: { id: number; dies: boolean }): Done {
  const { name, wounds } = requireFlesh(db, id);
  if (!wounds.some(({ mortal }) => mortal)) throw new Refusal(`${name} is not at death's door.`);
  if (dies) kill(db, id);
  else
    setHealth(db, [id], {
      wounds: wounds.map(({ mortal, ...wound }) => (mortal ? { ...wound, bonus: 0, days: 0 } : wound)),
    });
  return { label: dies ? `Record ${name}'s death` : `Let ${name} live` };
}
