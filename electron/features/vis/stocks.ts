import { and, desc, eq, isNull, or, type SQL, sql } from 'drizzle-orm';
import { type GameDate, SEASONS, yearOf } from '#shared/covenant/calendar.ts';
import type { Item } from '#shared/items/item.ts';
import { ARTS, type Art } from '#shared/magic/arts.ts';
import { type Purse, visOf } from '#shared/vis/pawns.ts';
import { byName } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { among } from '../../document/rows.ts';
import { characters, events, items, moves } from '../../document/schema.ts';
import { readCharacter, readCharacters } from '../../store/characters.ts';
import { describeHolder, readHolder } from '../../store/holders.ts';
import { readSettings } from '../../store/settings.ts';
import { isVis, reserveId } from '../../store/vis.ts';
import { pawnsIn, readVisLots, type VisLot } from './lots.ts';

export interface PurseColumn {
  purse: Purse;
  name: string;
  /** It can gain vis: not the dead, the retired or an outsider. */
  open: boolean;
  /** For a magus in service. */
  arts: Partial<Record<Art, number>> | null;
}

export const magiInService = (db: Db): ReturnType<typeof readCharacters> =>
  readCharacters(db, and(eq(characters.role, 'magus'), eq(characters.status, 'active')));

export interface VisGrid {
  purses: PurseColumn[];
  /** A cell for each purse. `away` is the part of it that is not at home. */
  rows: { art: Art | null; cells: { pawns: number; away: number }[] }[];
}

export function readGrid(db: Db): VisGrid {
  const lots = readVisLots(db);
  const magi = magiInService(db);
  const others = [...new Set(lots.flatMap(({ ownerId }) => ownerId ?? []))]
    .filter((id) => !magi.some((magus) => magus.id === id))
    .map((id) => readCharacter(db, id))
    .sort(byName);
  const purses: PurseColumn[] = [
    { purse: 'covenant', name: 'Covenant', open: true, arts: null },
    { purse: 'reserve', name: 'Reserve', open: true, arts: null },
    ...magi.map(({ id, name, arts }) => ({ purse: id, name, open: true, arts })),
    ...others.map(({ id, name, status }) => ({ purse: id, name, open: status === 'active', arts: null })),
  ];
  const cells = Map.groupBy(lots, ({ art, purse }) => `${art} ${purse}`);
  const rows = [...ARTS, ...(lots.some(({ art }) => art === null) ? [null] : [])].map((art) => ({
    art,
    cells: purses.map(({ purse }) => {
      const here = cells.get(`${art} ${purse}`) ?? [];
      return { pawns: pawnsIn(here), away: pawnsIn(here.filter(({ atHome }) => !atHome)) };
    }),
  }));
  return { purses, rows };
}

export interface NamedLot extends VisLot {
  holder: string;
  owner: string | null;
}

/** Every lot, or those of one cell of the grid, or those on one expedition. */
export const readNamedLots = (
  db: Db,
  { art, purse, expeditionId }: { art?: Art | null; purse?: Purse; expeditionId?: number },
): NamedLot[] =>
  readVisLots(db)
    .filter((lot) => (art === undefined || lot.art === art) && (purse ?? lot.purse) === lot.purse)
    .filter(({ awayOn }) => !expeditionId || awayOn?.id === expeditionId)
    .map((lot) => ({
      ...lot,
      holder: describeHolder(readHolder(db, lot.holderId)),
      owner: lot.ownerId === null ? null : readCharacter(db, lot.ownerId).name,
    }));

const itemsOfArt = (db: Db, art?: Art | null): Item['id'][] =>
  db
    .select({ id: items.id, name: items.name, vis: items.vis })
    .from(items)
    .where(isVis)
    .all()
    .filter((item) => art === undefined || visOf(item).art === art)
    .map(({ id }) => id);

/** What some moves add to the holders that `within` picks out. */
const netInto = (within: (holder: SQL) => SQL): SQL<number> =>
  sql`sum(${moves.quantity} * ((${within(sql`${moves.toId}`)}) - (${within(sql`${moves.fromId}`)})))`;

function netChanges(db: Db): Record<'covenant' | 'reserve' | 'own', SQL<number>> {
  const reserve = reserveId(db) ?? 0;
  const common = isNull(moves.ownerId);
  return {
    covenant: netInto((holder) => sql`${common} AND ${holder} NOTNULL AND ${holder} <> ${reserve}`),
    reserve: netInto((holder) => sql`${common} AND ${holder} IS ${reserve}`),
    own: netInto((holder) => sql`NOT ${common} AND ${holder} NOTNULL`),
  };
}

const HISTORY_SHOWN = 40;

/** The latest events that changed one cell of the grid, newest first. */
export function readHistory(
  db: Db,
  { art, purse }: { art: Art | null; purse: Purse },
): { id: number; date: GameDate; summary: string; note: string; change: number }[] {
  const isOwn = typeof purse === 'number';
  const change = netChanges(db)[isOwn ? 'own' : purse];
  return db
    .select({ id: events.id, date: events.date, summary: events.summary, note: events.note, change })
    .from(moves)
    .crossJoin(events)
    .where(
      and(
        among(moves.itemId, itemsOfArt(db, art)),
        // The plus keeps SQLite off the index of owners, by which nearly every move is the covenant's.
        sql`+${moves.ownerId} IS ${isOwn ? purse : null}`,
        eq(events.id, moves.eventId),
      ),
    )
    .groupBy(moves.eventId)
    .having(sql`${change} <> 0`)
    .orderBy(desc(moves.eventId))
    .limit(HISTORY_SHOWN)
    .all();
}

export interface YearOfVis {
  year: number;
  covenant: number;
  reserve: number;
  own: number;
}

const YEARS_SHOWN = 200;

/** The stocks as each year ended, and as they stand in this one. */
export function readYears(db: Db, { art }: { art?: Art }): YearOfVis[] {
  const year = sql<number>`cast(${events.date} / ${SEASONS.length} AS integer)`;
  const reserve = reserveId(db) ?? 0;
  const changes = db
    .select({ year, ...netChanges(db) })
    .from(moves)
    .crossJoin(events)
    .where(
      and(
        among(moves.itemId, itemsOfArt(db, art)),
        or(...[moves.fromId, moves.toId].map((end) => sql`coalesce(${end}, ${reserve}) = ${reserve}`)),
        eq(events.id, moves.eventId),
      ),
    )
    .groupBy(year)
    .orderBy(year)
    .all();
  const last = Math.max(yearOf(readSettings(db).date), changes.at(-1)?.year ?? 0);
  const byYear = new Map(changes.map((change) => [change.year, change]));
  const years: YearOfVis[] = [];
  for (let year = changes[0]?.year ?? last; year <= last; year++) {
    const stock = (part: 'covenant' | 'reserve' | 'own'): number =>
      (years.at(-1)?.[part] ?? 0) + (byYear.get(year)?.[part] ?? 0);
    years.push({ year, covenant: stock('covenant'), reserve: stock('reserve'), own: stock('own') });
  }
  return years.slice(-YEARS_SHOWN);
}
