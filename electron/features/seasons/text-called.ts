import type { Character } from '#shared/characters/character.ts';
import { remembering } from '#shared/collections.ts';
import type { GameDate } from '#shared/covenant/calendar.ts';
import { plainTitle } from '#shared/items/magic.ts';
import { bestFirst, whyNoGain } from '#shared/library/study.ts';
import { Refusal } from '#shared/refusal.ts';
import { titleOf } from '#shared/seasons/schedule.ts';
import { fold, someOf } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { readVolumes, type Volume, worksReadBy } from '../library/texts.ts';
import { readBookings } from './schedule.ts';

export interface FoundText {
  volume: Volume;
  text: Volume['texts'][number];
}

const FILLERS = new Set(['the', 'a', 'an', 'on', 'of', 'in', 'from']);

/** By its volume's name, its own title or what it is ("Imaginem summa"), or else by words of these. */
export function textsCalled(db: Db, typed: string): FoundText[] {
  const wanted = fold(typed).replace(/^["“'‘]|["”'’]$/g, '');
  const words = wanted.split(' ').filter((word) => !FILLERS.has(word));
  const folded = remembering(fold);
  const all = readVolumes(db).flatMap((volume) =>
    volume.texts.map((text) => ({
      volume,
      text,
      names: [volume.name, text.title, plainTitle(text)].map(folded),
    })),
  );
  const exact = all.filter(
    ({ names }) => names.includes(wanted) || names.includes(wanted.replace(/^the /, '')),
  );
  if (exact.length > 0 || words.length === 0) return exact;
  return all.filter(({ names, text }) =>
    words.every((word) => ` ${names.join(' ')} ${text.type} ${folded(text.author)}`.includes(` ${word}`)),
  );
}

const narrowed = <T>(all: T[], fits: (one: T) => boolean): T[] => (all.some(fits) ? all.filter(fits) : all);

/** Of several copies of one work, the best that is free. Several works are a question. */
export function oneTextOf(
  db: Db,
  typed: string,
  found: FoundText[],
  user: Character,
  date: GameDate,
): FoundText {
  const works = Map.groupBy(found, ({ text }) => text.work);
  if (works.size > 1) {
    const titles = [...works].flatMap(([work, [one]]) => (one ? titleOf(one.volume, work) : []));
    throw new Refusal(`“${typed}” could be ${someOf(titles)}. Say which.`);
  }
  const taken = new Set(
    readBookings(db, date, date).flatMap(({ characterId, activity }) =>
      activity.kind === 'read' && characterId !== user.id ? activity.itemId : [],
    ),
  );
  const [best] = narrowed(found, ({ volume }) => !volume.absent && !taken.has(volume.id)).sort((a, b) =>
    bestFirst(a.text, b.text),
  );
  if (!best) throw new Refusal(`The library has no text called “${typed}”.`);
  return best;
}

/** Where some of them can teach the reader, those are the ones meant. */
export function thoseThatTeach(db: Db, found: FoundText[], reader: Character): FoundText[] {
  const read = worksReadBy(db, reader.id);
  return narrowed(found, ({ text }) => !whyNoGain(reader, text, read.has(text.work)));
}
