import type { GameDate } from '../covenant/calendar.ts';
import { plainTitle } from '../items/magic.ts';
import { type CopyInHand, copyFor, isCopied, scribeScore } from '../library/copying.ts';
import { whyNoGain } from '../library/study.ts';
import { type Booking, describeActivity, SEASONS_AHEAD } from './activities.ts';
import { personalClashes, type SeasonWorker, type ShelfVolume, volumeClashes } from './clashes.ts';

export interface Copy extends CopyInHand {
  id: number;
  characterId: number;
  /** The original. */
  itemId: number;
  name: string;
  /** The season that it was asked for; null to follow the copyist's other copies. */
  from: GameDate | null;
  /** The copyist is to own it. */
  kept: boolean;
  overruled: boolean;
}

export interface ScheduleFacts {
  now: GameDate;
  workers: ReadonlyMap<number, SeasonWorker>;
  volumes: ReadonlyMap<number, ShelfVolume>;
  /** From now on, in the order in which they were made. */
  bookings: readonly Booking[];
  copies: readonly Copy[];
}

interface Work {
  worker: SeasonWorker;
  date: GameDate;
  clashes: string[];
}

export interface BookedWork extends Work {
  booking: Booking;
  words: string;
}

/** A season's work on one copy, as it would be if it went ahead. */
export interface Stint extends Work {
  copy: Copy;
  done: number[];
  finished: boolean;
}

export interface Schedule {
  booked: BookedWork[];
  stints: Stint[];
}

/** A text goes by its volume's name, unless that holds several. */
export function titleOf(volume: Pick<ShelfVolume, 'name' | 'texts'>, work: string): string {
  const text = volume.texts.length > 1 && volume.texts.find((one) => one.work === work);
  return text ? `${text.title || plainTitle(text)} in ${volume.name}` : volume.name;
}

/** The copy asked for most lately comes first, so that a season booked for one is spent on it. */
const inTurn = (a: Copy, b: Copy): number => (b.from ?? -1) - (a.from ?? -1) || a.id - b.id;

/**
 * Who does what in each season from now to `until`, and with what it clashes. A booking has a book before a copyist
 * does, and the earlier booking before the later. A copy that clashes waits, unless it is overruled.
 */
export function scheduleOf(
  { now, workers, volumes, bookings, copies }: ScheduleFacts,
  until: GameDate,
): Schedule {
  const schedule: Schedule = { booked: [], stints: [] };
  const byDate = Map.groupBy(bookings, ({ date }) => date);
  const willHaveRead = new Set<string>();
  const inHand = new Map(copies.toSorted(inTurn).map((copy) => [copy.id, copy]));
  for (let date = now; date <= Math.min(until, now + SEASONS_AHEAD); date++) {
    const users = new Map<number, SeasonWorker[]>();
    const take = (itemId: number, worker: SeasonWorker): unknown =>
      users.set(itemId, [...(users.get(itemId) ?? []), worker]);
    const bookClashes = (itemId: number, worker: SeasonWorker): string[] =>
      volumeClashes(
        volumes.get(itemId),
        date,
        (users.get(itemId) ?? []).filter((user) => user !== worker).map(({ name }) => name),
      );
    const shares = new Map<number, number>();

    for (const booking of byDate.get(date) ?? []) {
      const [worker, { activity }] = [workers.get(booking.characterId), booking];
      if (!worker) continue;
      shares.set(worker.id, 0);
      const clashes = date === now ? personalClashes(worker, activity.kind) : [];
      if (activity.kind === 'extract' && !worker.hasLabTotal)
        clashes.push(`${worker.name}’s Creo Vim Lab Total is not entered.`);
      let title: string | undefined;
      if (activity.kind === 'read') {
        const [volume, reading] = [volumes.get(activity.itemId), `${worker.id} ${activity.work}`];
        const text = volume?.texts.find(({ work }) => work === activity.work);
        const hasRead = worker.worksRead.has(activity.work) || willHaveRead.has(reading);
        const noGain = text
          ? whyNoGain(worker, text, hasRead)
          : volume && 'That text is no longer in the book.';
        title = volume && titleOf(volume, activity.work);
        clashes.push(...bookClashes(activity.itemId, worker), ...(noGain ? [noGain] : []));
        if (clashes.length === 0 || booking.overruled || booking.told !== null) {
          take(activity.itemId, worker);
          willHaveRead.add(reading);
        }
      }
      const words = booking.told ?? describeActivity(activity, title);
      schedule.booked.push({ worker, date, booking, words, clashes: booking.told === null ? clashes : [] });
    }

    for (const copy of inHand.values()) {
      const [worker, share] = [workers.get(copy.characterId), shares.get(copy.characterId) ?? 1];
      if (!worker || share === 0 || (copy.from ?? date) > date) continue;
      const { done, left } = copyFor(copy, scribeScore(worker), share);
      const finished = isCopied({ ...copy, done });
      if (share < 1 && left === share && !finished) continue;
      const clashes = [
        ...(date === now ? personalClashes(worker, 'copy') : []),
        ...bookClashes(copy.itemId, worker),
      ];
      schedule.stints.push({ worker, date, copy, done, finished, clashes });
      if (clashes.length > 0 && !copy.overruled) continue;
      take(copy.itemId, worker);
      shares.set(worker.id, left);
      if (finished) inHand.delete(copy.id);
      else inHand.set(copy.id, { ...copy, done });
    }
  }
  return schedule;
}

export const goesAhead = ({ clashes, copy }: Stint): boolean => clashes.length === 0 || copy.overruled;

/** The season at whose close each copy will be done, by its id. One that is never done has no entry. */
export const finishDates = ({ stints }: Schedule): Map<number, GameDate> =>
  new Map(
    stints.filter((stint) => stint.finished && goesAhead(stint)).map(({ copy, date }) => [copy.id, date]),
  );
