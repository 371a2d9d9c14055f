import type { z } from 'zod';
import type { Role } from '#shared/characters/character.ts';
import { HEALTHY } from '#shared/health/health.ts';
import { characterFlags } from '../../../../formats/foundry/flags.ts';
import { storedCharacter } from '../../../../formats/roster-table.ts';
import type { CharacterReading } from '../reading.ts';
import { type Actor, actorShape, itemShape } from './actor.ts';
import { characterOf } from './actor-character.ts';
import { keptIn, withEdits } from './edits.ts';

/** With what is empty said to be so, since emptying it is an edit too. */
function figuresOf(actor: Actor): { character: object; health: object } {
  const { character, wounds = [], fatigue = HEALTHY.fatigue } = characterOf({ ...actor, name: 'Anyone' }, []);
  const { description, characteristics } = actor.system;
  const empty = { role: 'grog', abilities: [], arts: {}, personality: [], virtues: [], player: '' };
  return {
    character: {
      ...empty,
      ...character,
      name: actor.name,
      title: description?.title ?? '',
      birthYear: description?.born?.value ?? null,
      // A beast's sheet has Cunning in its place.
      ...(actor.type === 'beast' && { intelligence: characteristics?.cun?.value }),
    },
    health: { wounds, fatigue },
  };
}

/** What Foundry has no field for serves only for someone new, so that later notes and the like stay. */
export function asExported(
  facts: z.infer<typeof storedCharacter>,
): Pick<CharacterReading, 'character' | 'ifNew'> {
  const { name, notes, sheet, vehicle, vehicleFigures, fourFooted, ...rest } = facts;
  const entered = Object.entries(rest).filter(([, value]) => value !== null);
  return {
    character: { name, ...Object.fromEntries(entered) },
    ifNew: { notes, sheet, vehicle, vehicleFigures, fourFooted },
  };
}

/** An actor that our own export wrote. `read` is the actor as any other would be read. */
export function ownCharacter(actor: Actor, read: CharacterReading, chosenRole?: Role): CharacterReading {
  const { was, characterId, ...kept } = keptIn(actor, characterFlags);
  const written = actorShape.parse(was);
  const before = { ...written, items: written.items.map((row) => itemShape.parse(row)) };
  // Not every type of actor keeps these.
  const description = { ...before.system.description, ...actor.system.description };
  const now = { ...actor, system: { ...actor.system, description } };
  const { character, health } = withEdits(kept, figuresOf(before), figuresOf(now));
  const facts = storedCharacter.parse({ ...character, role: chosenRole ?? character.role });
  if (facts.role !== kept.character.role) facts.fourFooted = facts.role === 'beast';
  // Foundry fills in an age where none was written, which is no edit.
  const aged =
    before.system.age !== undefined &&
    before.system.age.value !== actor.system.age?.value &&
    facts.birthYear === kept.character.birthYear;
  return {
    ...read,
    ...health,
    ...asExported(aged ? { ...facts, birthYear: null } : facts),
    age: aged ? read.age : undefined,
    formerId: characterId,
  };
}
