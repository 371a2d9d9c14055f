import { and, desc, eq, gt, inArray, sql } from 'drizzle-orm';
import { mergeQuantities, remembering } from '#shared/collections.ts';
import { formatDate } from '#shared/covenant/calendar.ts';
import { formatMoney } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';
import { someOf } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { requireRow } from '../../document/rows.ts';
import { debts, type EventKind, events, moves } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { readCharacter, whoIsAway } from '../../store/characters.ts';
import { describeHolder, mainStore, readHolder } from '../../store/holders.ts';
import {
  balanceOf,
  holdersIn,
  isOutfitting,
  type Move,
  notReversed,
  recordEvent,
  type Stack,
} from '../../store/moves.ts';
import type { Debt } from '../../store/silver.ts';
import { followInUsualKits } from '../../store/usual-kit.ts';
import { describeLot, describeMove } from './lines.ts';

type Event = typeof events.$inferSelect;

/** These are nothing but their moves, so turning the moves about takes back the whole of them. */
const REVERSIBLE: readonly EventKind[] = [
  'acquired',
  'moved',
  'issued',
  'taken-back',
  'given',
  'used',
  'damaged',
  'repaired',
  'lost',
  'restocked',
  'paid',
  'received',
  'sold',
  'harvested',
  'extracted',
  'spent',
  'studied',
  'aegis',
  'wages',
  'traded',
  'counted',
];

const LOAN = 'A loan cannot be reversed. Return it or write it off instead.';
const WHY_NOT: Partial<Record<EventKind, string>> = {
  departed: 'A departure cannot be reversed. Bring the party home instead.',
  'came-home': 'A homecoming cannot be reversed. Correct the stock in the armory instead.',
  joined: 'Joining the covenant cannot be reversed. Retire the character instead.',
  retired: 'A retirement cannot be reversed here. Recall the character on the roster instead.',
  wounded: 'A wound cannot be reversed here. Correct it on the character’s sheet instead.',
  died: 'A death cannot be reversed.',
  imported: 'An import cannot be reversed. Import the corrected file instead.',
  reversed: 'A reversal cannot be reversed. Enter the thing again instead.',
  'season-closed': 'A closed season cannot be reversed. Put a mistake in it right by a new entry.',
  lent: LOAN,
  borrowed: LOAN,
  returned: LOAN,
};

const quoted = ({ summary, date }: Event): string => `“${summary}” (${formatDate(date)})`;

function requireReversible(db: Db, event: Event): void {
  const reversal = db.select().from(events).where(eq(events.reversesId, event.id)).get();
  if (reversal) throw new Refusal(`It was reversed already, in ${formatDate(reversal.date)}.`);
  const why = WHY_NOT[event.kind];
  if (why) throw new Refusal(why);
  const restocking = event.day === null && (event.kind === 'acquired' || event.kind === 'repaired');
  if (event.expeditionId !== null && !restocking)
    throw new Refusal(
      'What happened on an expedition is part of its account, and cannot be reversed. Correct the stock at home instead.',
    );
  if (!REVERSIBLE.includes(event.kind))
    throw new Refusal(
      'Only an entry that does nothing but bring, move, change or remove things can be reversed.',
    );
}

/** Nothing is put on or taken from someone who is away, retired or dead. */
function requireReachable(db: Db, holderIds: Iterable<number>): void {
  const away = whoIsAway(db);
  for (const holderId of holderIds) {
    const { kind, characterId } = readHolder(db, holderId);
    if (kind === 'outsider') throw new Refusal(LOAN);
    if (characterId === null) continue;
    const { name, status } = readCharacter(db, characterId);
    const absence = kind === 'quarters' ? undefined : away.get(characterId);
    if (status === 'active' && !absence) continue;
    const cause = db
      .select()
      .from(events)
      .where(
        absence
          ? and(eq(events.expeditionId, absence.id), eq(events.kind, 'departed'))
          : and(eq(events.characterId, characterId), inArray(events.kind, ['retired', 'died'])),
      )
      .orderBy(desc(events.id))
      .get();
    const state = absence ? `away on ${absence.name}` : status;
    throw new Refusal(`${name} is ${state}${cause ? `, since ${quoted(cause)}` : ''}.`);
  }
}

function shortfall(db: Db, event: Event, needed: Stack): Refusal {
  const { holderId, itemId, condition, ownerId } = needed;
  const takers = db
    .selectDistinct({ event: events })
    .from(moves)
    .innerJoin(events, eq(events.id, moves.eventId))
    .where(
      and(
        gt(moves.eventId, event.id),
        eq(moves.fromId, holderId),
        eq(moves.itemId, itemId),
        eq(moves.condition, condition),
        sql`${moves.ownerId} IS ${ownerId}`,
        notReversed,
      ),
    )
    .orderBy(desc(events.id))
    .all();
  return new Refusal(
    `${describeHolder(readHolder(db, holderId))} no longer has ${describeLot(db, needed)}, because of ${someOf(takers.map(({ event: later }) => quoted(later)))}.`,
  );
}

/** The moves that take an event back. What came from a store since closed goes to the main one. */
function planReversal(db: Db, eventId: number): { event: Event; back: Move[]; debt?: Debt } {
  const event = requireRow(db.select().from(events).where(eq(events.id, eventId)).get(), 'entry');
  requireReversible(db, event);
  const open = remembering((id: number) => (readHolder(db, id).archived ? mainStore(db).id : id));
  const back = db
    .select()
    .from(moves)
    .where(eq(moves.eventId, eventId))
    .orderBy(desc(moves.id))
    .all()
    .map(
      ({ id: _id, fromId, toId, ...lot }): Move => ({ ...lot, fromId: toId, toId: fromId && open(fromId) }),
    );
  const debt = db.select().from(debts).where(eq(debts.eventId, eventId)).get();
  if (debt && debt.owed < debt.sundry)
    throw new Refusal(
      'What was owed for it has since been paid or forgiven. Put it right by a new entry in the treasury.',
    );
  if (back.length === 0 && !debt)
    throw new Refusal('Nothing changed hands in it, so there is nothing to reverse.');
  for (const ownerId of new Set(back.flatMap((move) => move.ownerId ?? [])))
    if (readCharacter(db, ownerId).status === 'outsider') throw new Refusal(LOAN);
  requireReachable(db, holdersIn(back));
  const taken = mergeQuantities(
    back.flatMap((move): Stack[] => [
      ...(move.fromId === null ? [] : [{ ...move, holderId: move.fromId }]),
      ...(move.toId === null ? [] : [{ ...move, holderId: move.toId, quantity: -move.quantity }]),
    ]),
    ({ holderId, itemId, condition, ownerId }) => `${holderId} ${itemId} ${condition} ${ownerId}`,
  );
  const lacking = taken.find((stack) => stack.quantity > balanceOf(db, stack));
  if (lacking) throw shortfall(db, event, lacking);
  return { event, back, debt };
}

const LINES_SHOWN = 30;

/** What reversing an event would move, or why it cannot be done. */
export function readReversal(
  db: Db,
  { eventId }: { eventId: number },
): { lines: string[]; more: number; refusal: string | null } {
  try {
    const { back, debt } = planReversal(db, eventId);
    const lines = back.slice(0, LINES_SHOWN).map((move) => describeMove(db, move));
    const cancelled = debt ? [`The debt of ${formatMoney(debt.owed)} is cancelled`] : [];
    return { lines: [...lines, ...cancelled], more: back.length - lines.length, refusal: null };
  } catch (error) {
    if (error instanceof Refusal) return { lines: [], more: 0, refusal: error.message };
    throw error;
  }
}

export function reverseEvent(db: Db, { eventId, note }: { eventId: number; note?: string }): Done {
  const { event, back, debt } = planReversal(db, eventId);
  if (debt) db.delete(debts).where(eq(debts.id, debt.id)).run();
  recordEvent(
    db,
    { kind: 'reversed', summary: `Reversed ${quoted(event)}`, note, reversesId: eventId },
    back,
  );
  if (isOutfitting(event)) followInUsualKits(db, back);
  return { label: `Reverse “${event.summary}”` };
}
