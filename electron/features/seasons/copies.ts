import { eq } from 'drizzle-orm';
import { BOUNDS } from '#shared/bounds.ts';
import { sum } from '#shared/collections.ts';
import { formatDate, type GameDate } from '#shared/covenant/calendar.ts';
import { plainTitle } from '#shared/items/magic.ts';
import {
  type CopyInHand,
  copyCautions,
  copyingPace,
  scribeScore,
  textAsCopied,
  unitOfWork,
  workToCopy,
} from '#shared/library/copying.ts';
import type { BookText } from '#shared/magic/facts.ts';
import { Refusal } from '#shared/refusal.ts';
import { type Copy, finishDates, type ScheduleFacts, scheduleOf, titleOf } from '#shared/seasons/schedule.ts';
import { counted } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { requireRow } from '../../document/rows.ts';
import { copiesInHand } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { readCharacter } from '../../store/characters.ts';
import { readSettings } from '../../store/settings.ts';
import { readVolumes } from '../library/texts.ts';
import { addVolume } from '../library/volumes.ts';
import { clearCell, requireOpenCell } from './bookings.ts';
import { lastBookable, readScheduleFacts } from './schedule.ts';

export interface CopyOrder {
  characterId: number;
  itemId: number;
  /** One of its texts; the whole volume unless said. */
  work?: string;
  quick: boolean;
  kept?: boolean;
  /** That season is then given to it. */
  from?: GameDate;
}

export interface CopyOutlook
  extends Pick<Copy, 'id' | 'itemId' | 'characterId' | 'name' | 'quick' | 'overruled'> {
  copyist: string;
  progress: string;
  working: string[];
  /** Null where it will never be. */
  doneIn: GameDate | null;
  cautions: string[];
  /** What it waits for in its next season. */
  clashes: string[];
}

/** "9 of 16 points", or "1 of 3 texts". */
export function describeProgress({ texts, done }: CopyInHand): string {
  const [only, another] = texts;
  if (only && !another && only.type !== 'tractatus')
    return `${done[0] ?? 0} of ${counted(workToCopy(only), unitOfWork(only))}`;
  const whole = sum(texts.entries(), ([place, text]) => Number((done[place] ?? 0) >= workToCopy(text)));
  return `${whole} of ${counted(texts.length, 'text')}`;
}

function outlooks(facts: ScheduleFacts, until: GameDate): CopyOutlook[] {
  const schedule = scheduleOf(facts, until);
  const [dates, stints] = [finishDates(schedule), Map.groupBy(schedule.stints, ({ copy }) => copy.id)];
  return facts.copies.flatMap((copy) => {
    const copyist = facts.workers.get(copy.characterId);
    if (!copyist) return [];
    const { id, itemId, characterId, name, quick, overruled, texts } = copy;
    return {
      ...{ id, itemId, characterId, name, quick, overruled },
      copyist: copyist.name,
      progress: describeProgress(copy),
      working: texts.map(
        (text) => `${plainTitle(text)}: ${copyingPace(text, scribeScore(copyist), quick).working}.`,
      ),
      doneIn: dates.get(id) ?? null,
      cautions: copyCautions(copyist, texts),
      clashes: stints.get(id)?.[0]?.clashes ?? [],
    };
  });
}

export const readCopies = (db: Db): CopyOutlook[] =>
  outlooks(readScheduleFacts(db, lastBookable(db)), lastBookable(db));

function newCopy(
  db: Db,
  { characterId, itemId, work, quick, kept = false, from }: CopyOrder,
): Omit<Copy, 'id'> {
  requireOpenCell(db, { characterId, date: from ?? readSettings(db).date });
  const volume = requireRow(readVolumes(db, [itemId])[0], 'book');
  const texts = volume.texts.filter((text) => (work ?? text.work) === text.work);
  if (texts.length === 0)
    throw new Refusal(`Enter the texts of ${volume.name} first: they decide how long a copy takes.`);
  const unknown = texts.find(({ type, level }) => type !== 'tractatus' && level === null);
  if (unknown)
    throw new Refusal(`Enter the level of ${plainTitle(unknown)} first: it decides how long a copy takes.`);
  const name = work ? titleOf(volume, work) : volume.name;
  return {
    characterId,
    itemId,
    name,
    texts,
    done: texts.map(() => 0),
    quick,
    kept,
    from: from ?? null,
    overruled: false,
  };
}

/** Asked for in a further season, a copy that is in hand goes on and is not begun again. */
function copyMeant(db: Db, order: CopyOrder): Omit<Copy, 'id'> & { id?: number } {
  const [copy, { from }] = [newCopy(db, order), order];
  if (from === undefined) return copy;
  const begun = db
    .select()
    .from(copiesInHand)
    .where(eq(copiesInHand.characterId, copy.characterId))
    .all()
    .find(
      ({ itemId, name, quick }) => itemId === copy.itemId && name === copy.name && (quick || !copy.quick),
    );
  return begun ? { ...begun, from: begun.from && Math.min(begun.from, from) } : copy;
}

/** What would come of an order, before it is given. */
export function foreseeCopy(db: Db, order: CopyOrder): CopyOutlook {
  const [until, copy] = [lastBookable(db), { id: Number.MAX_SAFE_INTEGER, ...copyMeant(db, order) }];
  const facts = readScheduleFacts(db, until, [order]);
  const bookings = facts.bookings.filter(
    ({ characterId, date }) => characterId !== order.characterId || date !== order.from,
  );
  const copies = [...facts.copies.filter(({ id }) => id !== copy.id), copy];
  return requireRow(outlooks({ ...facts, bookings, copies }, until).at(-1), 'copy');
}

export function startCopy(db: Db, order: CopyOrder): Done & { clashes: string[] } {
  const { copyist, name, quick, doneIn, cautions, clashes } = foreseeCopy(db, order);
  const copy = copyMeant(db, order);
  db.insert(copiesInHand)
    .values(copy)
    .onConflictDoUpdate({ target: copiesInHand.id, set: { from: copy.from } })
    .run();
  if (order.from !== undefined) clearCell(db, { characterId: order.characterId, date: order.from });
  return {
    label: `${copyist} copies ${name}${quick ? ' quickly' : ''}${doneIn === null ? '' : `, to be done in ${formatDate(doneIn)}`}`,
    clashes: [...cautions, ...clashes],
  };
}

const readCopy = (db: Db, id: number): Copy =>
  requireRow(db.select().from(copiesInHand).where(eq(copiesInHand.id, id)).get(), 'copy');

export function overruleCopy(db: Db, { id, overruled }: { id: number; overruled: boolean }): Done {
  const { name } = readCopy(db, id);
  db.update(copiesInHand).set({ overruled }).where(eq(copiesInHand.id, id)).run();
  return { label: `Let the copy of ${name} ${overruled ? 'go ahead' : 'wait'}` };
}

export function abandonCopy(db: Db, { id }: { id: number }): Done {
  const { name } = readCopy(db, id);
  db.delete(copiesInHand).where(eq(copiesInHand.id, id)).run();
  return { label: `Abandon the copy of ${name}` };
}

export function advanceCopy(db: Db, { id }: Copy, done: number[]): void {
  db.update(copiesInHand).set({ done }).where(eq(copiesInHand.id, id)).run();
}

/** It becomes a volume of the sound texts, each with its original's `work`. Gives that volume's name. */
export function finishCopy(db: Db, copy: Copy, sound: BookText[]): string {
  const ending = sound.length > 0 ? ' (copy)' : ' (corrupt copy)';
  const name = copy.name.replace(/ \(copy\)$/, '').slice(0, BOUNDS.nameLength - ending.length) + ending;
  const { characterId } = copy;
  addVolume(db, {
    volume: {
      name,
      texts: sound.map((text) => textAsCopied(text, copy.quick)),
      weight: null,
      notes: '',
      secret: readVolumes(db, [copy.itemId])[0]?.secret ?? false,
      precious: false,
    },
    ownerId: copy.kept ? characterId : undefined,
    event: {
      kind: 'copied',
      characterId,
      summary: `${readCharacter(db, characterId).name} finished a ${sound.length > 0 ? '' : 'corrupt '}copy of ${copy.name}`,
    },
  });
  abandonCopy(db, copy);
  return name;
}
