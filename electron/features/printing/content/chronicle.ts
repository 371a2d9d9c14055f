import { eq } from 'drizzle-orm';
import { formatDate, type GameDate, gameDate, yearOf } from '#shared/covenant/calendar.ts';
import type { Block } from '#shared/documents/document.ts';
import { rewording, type Secrets } from '#shared/items/secrets.ts';
import type { Db } from '../../../document/connection.ts';
import { visHarvests, visSources } from '../../../document/schema.ts';
import { tellSeasons } from '../../chronicle/story.ts';

const YEARS_UNFOLDED = 2;

function seasonsOf(
  db: Db,
  secrets: Secrets,
  from: GameDate,
  to: GameDate,
): { date: GameDate; block: Block }[] {
  const reword = rewording(secrets.words);
  // Even unnamed, a harvest would tell that there is a source.
  const secretHarvests = new Set(
    db
      .select({ id: visHarvests.eventId })
      .from(visHarvests)
      .innerJoin(visSources, eq(visSources.id, visHarvests.sourceId))
      .where(eq(visSources.secret, true))
      .all()
      .map(({ id }) => id),
  );
  return tellSeasons(db, from, to).flatMap(({ date, lines: all }) => {
    const lines = all
      .flatMap(({ id, text, secret }) => (secret || secretHarvests.has(id) ? [] : (reword(text) ?? [])))
      .map((text) => (/[\p{L}\d)]$/u.test(text) ? `${text}.` : text));
    return lines.length > 0 ? { date, block: { type: 'list', title: formatDate(date), lines } } : [];
  });
}

export const chronicleOfYear = (db: Db, secrets: Secrets, year: number): Block[] =>
  seasonsOf(db, secrets, gameDate(year, 0), gameDate(year, 3)).map(({ block }) => block);

/** The latest season first. */
export const wholeChronicle = (db: Db, secrets: Secrets): Block[] =>
  [
    ...Map.groupBy(seasonsOf(db, secrets, 0, Number.MAX_SAFE_INTEGER).reverse(), ({ date }) => yearOf(date)),
  ].map(([year, seasons], index) => ({
    type: 'fold',
    title: String(year),
    open: index < YEARS_UNFOLDED,
    blocks: seasons.map(({ block }) => block),
  }));
