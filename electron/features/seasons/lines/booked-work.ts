import { and, eq } from 'drizzle-orm';
import { BOUNDS } from '#shared/bounds.ts';
import { Refusal } from '#shared/refusal.ts';
import { type Activity, describeActivity, hasLine, VIS_OWNERS } from '#shared/seasons/activities.ts';
import { personalClashes } from '#shared/seasons/clashes.ts';
import type { BookedWork } from '#shared/seasons/schedule.ts';
import { pawnsForStudy } from '#shared/vis/pawns.ts';
import { capitalized } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import { events } from '../../../document/schema.ts';
import { notReversed } from '../../../store/moves.ts';
import { markRead } from '../../library/volumes.ts';
import { extractVis, readLabTotals, spendForStudy } from '../../vis/laboratory.ts';
import type { Ask } from '../ask.ts';
import { noteDone } from '../bookings.ts';
import { type LineKind, requireNoClash } from '../line.ts';
import { readSchedule } from '../schedule.ts';

/** The storyguide may have entered it on the Vis screen as it happened. */
function enteredAlready(db: Db, { worker, date }: BookedWork, kind: 'studied' | 'extracted'): string[] {
  const isIt = and(
    eq(events.date, date),
    eq(events.kind, kind),
    eq(events.characterId, worker.id),
    notReversed,
  );
  const event = db.select({ summary: events.summary }).from(events).where(isIt).get();
  return event ? [`It is in the ledger already: ${event.summary}.`] : [];
}

/** Gives what came of it, and the words for the grid. */
function doWork(db: Db, work: BookedWork, ask: Ask): [outcome: string, told: string] {
  const { worker, words, clashes, booking } = work;
  const { activity, overruled, characterId } = booking;
  if (activity.kind === 'read') {
    requireNoClash(ask, clashes, overruled);
    markRead(db, { id: activity.itemId, work: activity.work, characterId, read: true });
    return ['It is marked as read.', words];
  }
  if (activity.kind !== 'study' && activity.kind !== 'extract') throw new Refusal('There is nothing to do.');
  const whose = ask.choice('Whose vis', activity.whose, VIS_OWNERS);
  const [purse, told] = [whose === 'own' ? characterId : whose, describeActivity({ ...activity, whose })];
  if (activity.kind === 'study') {
    const { art } = activity;
    const pawns = ask.whole('Pawns', pawnsForStudy(worker.arts[art] ?? 0).value, 1, BOUNDS.quantity);
    requireNoClash(ask, [...clashes, ...enteredAlready(db, work, 'studied')], overruled);
    return [`${spendForStudy(db, { characterId, purse, art, pawns }).label}.`, told];
  }
  const labTotal = ask.whole('Lab Total', readLabTotals(db)[characterId] ?? 0, 1, BOUNDS.level);
  // A Lab Total that was lacking is no clash here, where it can be typed.
  requireNoClash(
    ask,
    [...personalClashes(worker, 'extract'), ...enteredAlready(db, work, 'extracted')],
    overruled,
  );
  return [`${extractVis(db, { characterId, purse, labTotal }).label}.`, told];
}

/** Vis is made before it is used. */
const ORDER: Activity['kind'][] = ['extract', 'study', 'read'];

export const bookedWorkLines: LineKind = (db, date) =>
  readSchedule(db, date)
    .booked.filter(({ booking }) => booking.told === null && hasLine(booking.activity))
    .sort((a, b) => ORDER.indexOf(a.booking.activity.kind) - ORDER.indexOf(b.booking.activity.kind))
    .map((work) => ({
      key: `work ${work.worker.id}`,
      heading: 'The season’s work',
      title: work.worker.name,
      detail: capitalized(work.words),
      run(ask) {
        const [outcome, told] = doWork(db, work, ask);
        noteDone(db, { characterId: work.worker.id, date }, told);
        return [outcome];
      },
    }));
