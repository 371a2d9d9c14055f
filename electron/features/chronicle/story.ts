import { eq, isNotNull, or, sql } from 'drizzle-orm';
import { mergeQuantities, remembering } from '#shared/collections.ts';
import { type GameDate, gameDate, yearOf } from '#shared/covenant/calendar.ts';
import { describeParty } from '#shared/expedition/manifest.ts';
import { isFood } from '#shared/expedition/party.ts';
import { nameThing } from '#shared/expedition/thing.ts';
import { type Amount, kindOf } from '#shared/items/item.ts';
import { nameForPlayers } from '#shared/items/secrets.ts';
import { formatMoney } from '#shared/money/money.ts';
import { counted, fold, listed } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { characters, type EventKind, items, members, visSources } from '../../document/schema.ts';
import { readCharacter } from '../../store/characters.ts';
import { readExpedition } from '../../store/expeditions.ts';
import { readSettings } from '../../store/settings.ts';
import { readToldEvents, type ToldEvent } from './told-events.ts';

export interface StoryLine {
  /** Of its first event. */
  id: number;
  kind: EventKind;
  text: string;
  /** Players are not to see it. */
  secret: boolean;
  expeditionId: number | null;
}

export interface ToldSeason {
  date: GameDate;
  lines: StoryLine[];
}

const MOST_NAMED = 8;
const aFew = (names: string[], others: string): string =>
  listed(
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} ${others}`]
      : names,
  );

function describeAmount({ item, quantity }: Amount, name: string): string {
  if (kindOf(item) === 'coin') return `${formatMoney(quantity)} in silver`;
  return item.vis && name === item.name
    ? `${counted(quantity, 'pawn')} of ${name}`
    : nameThing({ ...item, name, quantity });
}

/** Whether some wording names a thing that is secret now, though it may not have been then. */
function secretSpotter(db: Db): (text: string) => boolean {
  const names = [
    // All vis of an Art and form has one name, so its secrets are known by their moves alone.
    ...db
      .select({ name: items.name, vis: items.vis })
      .from(items)
      .where(or(eq(items.secret, true), isNotNull(items.unidentifiedAs)))
      .all()
      .filter(({ vis }) => !vis),
    ...db.select({ name: visSources.name }).from(visSources).where(eq(visSources.secret, true)).all(),
  ].map(({ name }) => fold(name));
  return (text) => {
    const folded = names.length > 0 ? fold(text) : '';
    return names.some((name) => folded.includes(name));
  };
}

/** Events that are told as one: a season's newcomers, its acquisitions, and each trip's finds. */
const threadOf = ({ id, kind, expeditionId }: ToldEvent): string | number =>
  kind === 'joined' || kind === 'acquired' || kind === 'found' ? `${kind} ${expeditionId}` : id;

const threadsIn = (told: ToldEvent[]): ToldEvent[][] => [...Map.groupBy(told, threadOf).values()];

function teller(db: Db): (thread: ToldEvent[]) => StoryLine[] {
  const namesSecret = secretSpotter(db);
  const tripOf = remembering((id: number) => readExpedition(db, id));
  const partyOf = (id: number): string =>
    describeParty(
      db
        .select({ role: characters.role })
        .from(members)
        .innerJoin(characters, eq(characters.id, members.characterId))
        .where(eq(members.expeditionId, id))
        .all(),
    );
  return (thread) => {
    const [first] = thread;
    if (!first) return [];
    const { id, kind, summary, expeditionId, characterId } = first;
    const line = (text: string, secret = false): StoryLine => ({ id, kind, text, secret, expeditionId });
    const things = mergeQuantities(
      thread.flatMap((event) => event.things),
      ({ item }) => item.id,
    );
    const hidden = things.filter(({ item }) => nameForPlayers(item) !== item.name);
    /** The players' line has things by the names they know, and the storyguide's has the rest. */
    const listing = (opening: string, amounts: Amount[]): StoryLine[] => {
      const known = amounts.flatMap((amount) => {
        const name = nameForPlayers(amount.item);
        return name === null ? [] : describeAmount(amount, name);
      });
      const truly = hidden.map((amount) => describeAmount(amount, amount.item.name));
      return [known, truly].flatMap((names, secret) =>
        names.length > 0 ? line(`${opening} ${aFew(names, 'other things')}`, secret > 0) : [],
      );
    };
    if (kind === 'note' || kind === 'secret-note') return [line(summary, kind === 'secret-note')];
    if (kind === 'acquired')
      return listing(
        'Acquired',
        things.filter(({ item }) => kindOf(item) !== 'coin'),
      );
    if (kind === 'found')
      return listing(
        expeditionId ? `Found on ${tripOf(expeditionId).name}:` : 'Found',
        things.filter((amount) => !isFood(amount)),
      );
    if (kind === 'joined' && thread.length > 1)
      return [
        line(
          `${aFew(
            thread.map((event) => readCharacter(db, event.characterId ?? 0).name),
            'others',
          )} joined the covenant`,
        ),
      ];
    if (kind === 'departed' && expeditionId && characterId === null) {
      const { destination } = tripOf(expeditionId);
      return [line(`${summary}${destination && ` for ${destination}`}: ${partyOf(expeditionId)}`)];
    }
    if (kind === 'came-home' && expeditionId)
      return [line(`${summary} after ${counted(tripOf(expeditionId).days, 'day')}`)];
    if (kind === 'died' && expeditionId) return [line(`${summary} on ${tripOf(expeditionId).name}`)];
    return [line(summary, hidden.length > 0 || namesSecret(summary))];
  };
}

/** The ledger as a story, oldest first. Seasons in which nothing is told are left out. */
export function tellSeasons(db: Db, from: GameDate, to: GameDate): ToldSeason[] {
  const tell = teller(db);
  return [...Map.groupBy(readToldEvents(db, from, to), ({ date }) => date)]
    .map(([date, told]) => ({ date, lines: threadsIn(told).flatMap(tell) }))
    .filter(({ lines }) => lines.length > 0);
}

/** The last season, up to this one, in which anything happened. */
const latestUntil = (db: Db, until = Number.MAX_SAFE_INTEGER): GameDate | null =>
  db.values<[GameDate | null]>(sql`SELECT max(date) FROM events WHERE date <= ${until}`)[0]?.[0] ?? null;

const YEARS_TO_A_PAGE = 3;

function pageEnding(db: Db, year?: number | null): { from: GameDate; to: GameDate } {
  const last = year ?? yearOf(latestUntil(db) ?? readSettings(db).date);
  return { from: gameDate(last - YEARS_TO_A_PAGE + 1, 0), to: gameDate(last, 3) };
}

/** A few years, the latest season first. The cursor is the last year of the next page. */
export function readChronicle(
  db: Db,
  { cursor }: { cursor?: number | null },
): { seasons: ToldSeason[]; cursor: number | null } {
  const { from, to } = pageEnding(db, cursor);
  const earlier = latestUntil(db, from - 1);
  return { seasons: tellSeasons(db, from, to).reverse(), cursor: earlier === null ? null : yearOf(earlier) };
}

/** The last few lines of the first page, newest first, telling no more seasons than that takes. */
export function readLatestLines(db: Db, count: number): (StoryLine & { date: GameDate })[] {
  const [{ from, to }, tell] = [pageEnding(db), teller(db)];
  const latest: (StoryLine & { date: GameDate })[] = [];
  for (let date = to; date >= from && latest.length < count; date--)
    for (const thread of threadsIn(readToldEvents(db, date, date)).reverse()) {
      if (latest.length >= count) break;
      latest.push(
        ...tell(thread)
          .reverse()
          .map((line) => ({ ...line, date })),
      );
    }
  return latest.slice(0, count);
}
