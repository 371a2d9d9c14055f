import { eq } from 'drizzle-orm';
import type { Arrival } from '#shared/catalogue/arrival.ts';
import { type Character, type CharacterFacts, isPerson, sortOf } from '#shared/characters/character.ts';
import { vehicleFiguresOf } from '#shared/characters/vehicles.ts';
import { sum } from '#shared/collections.ts';
import { defaultOrders } from '#shared/expedition/party.ts';
import { mergeRows, mergeText } from '#shared/merge.ts';
import { Refusal } from '#shared/refusal.ts';
import { counted, fold, stackName } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { holders } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import {
  freeName,
  insertCharacter,
  readCharacter,
  requireAtHome,
  requireInService,
  requireWithinReach,
  updateCharacter,
} from '../../store/characters.ts';
import {
  acquireFor,
  type GearPlace,
  outfitMoves,
  readGear,
  resolveItem,
  usualPlace,
} from '../../store/gear.ts';
import { mainStore, requireStore } from '../../store/holders.ts';
import { inheritFromTheDead } from '../../store/inheritance.ts';
import { kitAmounts, readKit } from '../../store/kits.ts';
import { resetDraftOrders, withdrawFromDrafts } from '../../store/members.ts';
import { becoming, moving, recordEvent } from '../../store/moves.ts';
import { resolveThing, type ThingInput } from '../../store/resolve-thing.ts';
import { type HeldStack, readStacks } from '../../store/stock.ts';

/** Puts a character on the roster with the gear they came with. Bows are made to their measure, unless the gear is an exact record. */
export function enrol(db: Db, { character: facts, gear }: Arrival, madeToMeasure = true): Character {
  const character = insertCharacter(db, facts);
  const moves = gear.map((thing) =>
    acquireFor(db, character, { ...thing, item: resolveItem(db, thing.item) }, madeToMeasure),
  );
  recordEvent(
    db,
    { kind: 'joined', summary: `${character.name} joined the covenant`, characterId: character.id },
    moves,
  );
  return character;
}

export function addCharacter(db: Db, arrival: Arrival): Done & { id: number } {
  const { id, name } = enrol(db, arrival);
  return { id, label: `Add ${name}` };
}

interface Edit {
  id: number;
  changes: Partial<CharacterFacts>;
  /** As the form found them, so that what another window has since changed is kept. */
  opened?: Partial<CharacterFacts>;
}

/** A list that both windows have changed is merged row by row. */
function merged(opened: CharacterFacts, saved: CharacterFacts, now: CharacterFacts): Partial<CharacterFacts> {
  const named = ({ name }: { name: string }): string => fold(name);
  function fields<T extends object>(of: (facts: CharacterFacts) => T): T {
    const rows = (facts: CharacterFacts) =>
      Object.entries(of(facts)).map(([name, value]) => ({ name, value }));
    const kept = mergeRows(rows(opened), rows(saved), rows(now), named);
    return Object.fromEntries(kept.map(({ name, value }) => [name, value])) as T;
  }
  return {
    abilities: mergeRows(opened.abilities, saved.abilities, now.abilities, named),
    personality: mergeRows(opened.personality, saved.personality, now.personality, named),
    virtues: mergeRows(opened.virtues, saved.virtues, now.virtues, fold),
    arts: fields(({ arts }) => arts),
    notes: mergeText(opened.notes, saved.notes, now.notes),
    ...(saved.vehicleFigures &&
      opened.vehicle === saved.vehicle && { vehicleFigures: fields(vehicleFiguresOf) }),
  };
}

export function editCharacter(db: Db, { id, changes, opened }: Edit): Done {
  const before = readCharacter(db, id);
  const found = { ...before, ...opened };
  const after = { ...before, ...changes, ...(opened && merged(found, { ...found, ...changes }, before)) };
  if (sortOf(after) !== sortOf(before)) {
    requireAtHome(db, [id]);
    resetDraftOrders(db, id, defaultOrders(after.role));
  }
  updateCharacter(db, after);
  return { label: `Edit ${after.name}` };
}

/** Copies come with new gear like the original's, but without personal acquisitions. */
export function cloneCharacter(db: Db, { id, count }: { id: number; count: number }): Done & { id: number } {
  const original = readCharacter(db, id);
  const gear = (readGear(db, [id]).get(id) ?? []).flatMap(({ item, quantity, place }) =>
    place === 'worn' || place === 'tools' ? [{ item, quantity, place }] : [],
  );
  const copies = Array.from({ length: count }, () =>
    enrol(db, { character: { ...original, name: freeName(db, original.name), sheet: '' }, gear }),
  );
  return {
    id: copies[0]?.id ?? id,
    label: `Clone ${original.name}${count > 1 ? ` ${counted(count, 'time')}` : ''}`,
  };
}

interface Retirement {
  id: number;
  status: 'retired' | 'dead';
  /** Where the gear goes; null writes it off. Needed only when there is some. */
  storeId?: number | null;
}

/** Someone who retires keeps what is their own. */
export const leftBehind = (db: Db, character: Character, status: Retirement['status']): HeldStack[] =>
  readStacks(db, eq(holders.characterId, character.id)).filter(
    ({ ownerId }) => ownerId !== character.id || status === 'dead' || !isPerson(character),
  );

/** The character stays in the history. */
export function retireCharacter(db: Db, { id, status, storeId }: Retirement): Done {
  const character = requireInService(db, id);
  requireAtHome(db, [id]);
  const left = leftBehind(db, character, status);
  if (left.length > 0 && storeId === undefined) {
    throw new Refusal(
      `${character.name} still holds gear. Say where it goes: to ${mainStore(db).name}, another store, or written off.`,
    );
  }
  const toId = storeId ? requireStore(db, storeId).id : null;
  const summary = `${character.name} ${status === 'dead' ? 'died' : 'retired'}`;
  recordEvent(
    db,
    { kind: status === 'dead' ? 'died' : 'retired', summary, characterId: id },
    left.flatMap((stack) =>
      toId !== null && stack.ownerId === id && !isPerson(character)
        ? becoming(stack, { ownerId: null }, toId)
        : moving(stack, toId),
    ),
  );
  withdrawFromDrafts(db, [id]);
  updateCharacter(db, { ...character, status });
  inheritFromTheDead(db);
  return { label: status === 'dead' ? `Record ${character.name}'s death` : `Retire ${character.name}` };
}

export function recallCharacter(db: Db, { id }: { id: number }): Done {
  const character = readCharacter(db, id);
  if (character.status !== 'retired') throw new Refusal(`${character.name} is not retired.`);
  updateCharacter(db, { ...character, status: 'active' });
  return { label: `Recall ${character.name}` };
}

interface Equipping {
  id: number;
  thing: ThingInput;
  place: GearPlace;
  /** Acquire it even if the stores have one. */
  madeNew?: boolean;
}

export function equipCharacter(db: Db, { id, thing, place, madeNew }: Equipping): Done {
  const character = requireInService(db, id);
  const outfit = { ...resolveThing(db, thing), place };
  const what = stackName(outfit.item.name, outfit.quantity);
  const moves = madeNew ? [acquireFor(db, character, outfit)] : outfitMoves(db, character, [outfit]);
  requireWithinReach(db, moves);
  const gained = sum(moves, ({ fromId, toId, quantity }) => (fromId ? 0 : quantity) - (toId ? 0 : quantity));
  const bought = gained > 0 ? ', acquired for the purpose' : '';
  recordEvent(db, { kind: 'issued', summary: `Issued ${what} to ${character.name}${bought}` }, moves);
  return { label: `Issue ${what} to ${character.name}` };
}

export function issueKit(db: Db, { id, kitId }: { id: number; kitId: number }): Done {
  const character = requireInService(db, id);
  requireAtHome(db, [id]);
  const kit = readKit(db, kitId);
  const outfits = kitAmounts(db, kit).map((amount) => ({ ...amount, place: usualPlace(amount.item) }));
  recordEvent(
    db,
    { kind: 'issued', summary: `Issued ${kit.name} to ${character.name}` },
    outfitMoves(db, character, outfits),
  );
  return { label: `Issue ${kit.name} to ${character.name}` };
}
