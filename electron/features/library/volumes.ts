import { randomUUID } from 'node:crypto';
import { and, eq, inArray } from 'drizzle-orm';
import type { GameDate } from '#shared/covenant/calendar.ts';
import { type Item, kindOf } from '#shared/items/item.ts';
import { bookItem, isSpellText, plainTitle } from '#shared/items/magic.ts';
import { workOf } from '#shared/library/study.ts';
import { artCalled } from '#shared/magic/arts.ts';
import type { BookText } from '#shared/magic/facts.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Db } from '../../document/connection.ts';
import { requireRow } from '../../document/rows.ts';
import { characters, textsRead } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { readCharacter, requireInService } from '../../store/characters.ts';
import { placeOf, requireStore } from '../../store/holders.ts';
import { type Holding, readHoldings } from '../../store/holdings.ts';
import { addItem, readItem, updateItem } from '../../store/items.ts';
import { borrow, type Loan, readLoans } from '../../store/loans.ts';
import { arriving, type LedgerEvent, newLot, recordEvent } from '../../store/moves.ts';
import { readSettings } from '../../store/settings.ts';
import { libraryStore } from './texts.ts';

type VolumeFacts = Pick<Item, 'name' | 'weight' | 'notes' | 'secret' | 'precious'> & { texts: BookText[] };

/** With an Art in full, and none of the figures that its type lacks. */
function tidied(text: BookText): BookText {
  if (text.subject === '')
    throw new Refusal(
      `Say what the ${text.type} is ${isSpellText(text) ? 'of: the name of its spell' : 'on: an Art or an Ability'}.`,
    );
  if (isSpellText(text)) return { ...text, quality: null };
  const level = text.type === 'summa' ? text.level : null;
  return { ...text, subject: artCalled(text.subject) ?? text.subject, level, technique: null, form: null };
}

function requireBook(db: Db, id: number): Item {
  const item = readItem(db, id);
  if (kindOf(item) !== 'book') throw new Refusal(`${item.name} is not a book.`);
  return item;
}

const textsOf = ({ id, texts }: Item): (BookText & { work: string })[] =>
  (texts ?? []).map((text, position) => ({ ...text, work: workOf(id, position, text) }));

interface NewVolume {
  volume: VolumeFacts;
  storeId?: number;
  /** A character's own book goes to their quarters, unless a store is named. */
  ownerId?: number;
  loan?: { from: string; due: GameDate };
  /** How it came, where it was not simply acquired. */
  event?: LedgerEvent;
}

export function addVolume(
  db: Db,
  { volume, storeId, ownerId, loan, event }: NewVolume,
): Done & { id: number } {
  const { texts, weight, secret, precious, ...facts } = volume;
  if (texts.length === 0 && facts.name === '') throw new Refusal('Give the book a title, or a text.');
  const { id, name } = addItem(db, {
    ...bookItem(texts.map(tidied), { ...facts, ...(weight !== null && { weight }) }),
    secret,
    precious,
  });
  const store = requireStore(db, storeId ?? libraryStore(db));
  if (loan) return { id, ...borrow(db, { ...loan, itemId: id, quantity: 1, storeId: store.id }) };
  const owner = ownerId ? requireInService(db, ownerId) : null;
  const toId = owner && !storeId ? placeOf(db, owner.id, 'quarters') : store.id;
  const summary = owner ? `${owner.name} acquired ${name}` : `Acquired ${name} for the library`;
  recordEvent(db, event ?? { kind: 'acquired', summary }, [arriving(newLot(id, 1, owner?.id), toId)]);
  return { id, label: `Add ${name}` };
}

export function editVolume(db: Db, { id, changes }: { id: number; changes: Partial<VolumeFacts> }): Done {
  const before = requireBook(db, id);
  // A new text must not take over the readers of one that stood in its place.
  const texts =
    changes.texts?.map((text) => ({ ...tidied(text), work: text.work ?? randomUUID() })) ??
    before.texts ??
    [];
  // A book that went by its text goes on doing so.
  const wasPlain = before.name === bookItem(before.texts ?? []).name && texts.length > 0;
  const name = changes.name || (wasPlain || changes.name === '' ? bookItem(texts).name : before.name);
  return {
    label: `Edit ${updateItem(db, before, { ...changes, name, texts: texts.length > 0 ? texts : null }).name}`,
  };
}

export function markRead(
  db: Db,
  { id, work, characterId, read }: { id: number; work: string; characterId: number; read: boolean },
): Done {
  const text = requireRow(
    textsOf(requireBook(db, id)).find((one) => one.work === work),
    'text',
  );
  const { name } = readCharacter(db, characterId);
  if (read)
    db.insert(textsRead)
      .values({ work, characterId, date: readSettings(db).date })
      .onConflictDoNothing()
      .run();
  else
    db.delete(textsRead)
      .where(and(eq(textsRead.work, work), eq(textsRead.characterId, characterId)))
      .run();
  return { label: `${name} has ${read ? '' : 'not '}read ${text.title || plainTitle(text)}` };
}

export interface VolumeRecord {
  item: Item;
  texts: (BookText & { work: string; readers: { id: number; name: string; date: GameDate }[] })[];
  holdings: Holding[];
  loans: Loan[];
}

export function readVolume(db: Db, { id }: { id: number }): VolumeRecord {
  const item = requireBook(db, id);
  const texts = textsOf(item);
  const readers = Map.groupBy(
    db
      .select({ work: textsRead.work, id: characters.id, name: characters.name, date: textsRead.date })
      .from(textsRead)
      .innerJoin(characters, eq(characters.id, textsRead.characterId))
      .where(
        inArray(
          textsRead.work,
          texts.map(({ work }) => work),
        ),
      )
      .orderBy(textsRead.date, textsRead.id)
      .all(),
    ({ work }) => work,
  );
  return {
    item,
    texts: texts.map((text) => ({ ...text, readers: readers.get(text.work) ?? [] })),
    holdings: readHoldings(db, { itemIds: [id] }),
    loans: readLoans(db, [id]),
  };
}
