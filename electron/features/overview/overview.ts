import { eq, ne, sql } from 'drizzle-orm';
import { sum } from '#shared/collections.ts';
import { describeDay } from '#shared/expedition/manifest-words.ts';
import { describeHarm } from '#shared/health/penalties.ts';
import { ARTS, type Art } from '#shared/magic/arts.ts';
import { formatMoney } from '#shared/money/money.ts';
import type { DueLine } from '#shared/seasons/checklist.ts';
import { accountsOf } from '#shared/treasury/accounts.ts';
import { counted, listed, someOf } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { characters, expeditions, items } from '../../document/schema.ts';
import { readCharacter, whoIsAway } from '../../store/characters.ts';
import { upToDate } from '../../store/expeditions.ts';
import { readUnwell } from '../../store/health.ts';
import { isHeld } from '../../store/held-items.ts';
import { keepsAccounts } from '../../store/silver.ts';
import { readMissingKit } from '../../store/usual-kit.ts';
import { readRestock } from '../armory/restock.ts';
import { readLatestLines, type StoryLine } from '../chronicle/story.ts';
import { readDue } from '../seasons/close.ts';
import { readBasis } from '../treasury/basis.ts';
import { listClosedYears, readPurse } from '../treasury/purse.ts';
import { readVisLots } from '../vis/lots.ts';

/** A line of the overview, and the screen that it leads to. */
export interface Lead {
  text: string;
  detail?: string;
  to:
    | { screen: 'expeditions' | 'roster'; id: number }
    | { screen: 'armory'; tab: 'restock' }
    | { screen: 'treasury'; tab: 'folk' | 'cash' };
}

export interface Overview {
  trips: Lead[];
  hurt: Lead[];
  /** The lines of the checklist that closes the season. */
  due: DueLine[];
  short: Lead[];
  /** The covenant's own, with its reserve; null where nobody has any. */
  vis: { art: Art; pawns: number }[] | null;
  /** Null where there is no silver and no accounts; `balance` is null where there are no accounts. */
  silver: { treasury: number; balance: number | null; years: { year: number; silver: number }[] } | null;
  latest: (StoryLine & { date: number })[];
  counts: Record<'people' | 'books' | 'devices', number>;
}

const LATEST_LINES = 6;
const YEARS_OF_TREND = 10;

function readTrips(db: Db): Lead[] {
  const away = Map.groupBy(whoIsAway(db), ([, { id }]) => id);
  const { id, name, status, date, days, daysPassed, journey, ahead } = expeditions;
  return db
    .select({ id, name, status, date, days, daysPassed, journey, ahead })
    .from(expeditions)
    .where(ne(status, 'closed'))
    .orderBy(status, id)
    .all()
    .map((trip) => {
      const names = (away.get(trip.id) ?? []).map(([characterId]) => readCharacter(db, characterId).name);
      const detail =
        trip.status === 'draft' ? 'Being planned' : `${describeDay(upToDate(db, trip))}: ${someOf(names)}`;
      return { text: trip.name, detail, to: { screen: 'expeditions', id: trip.id } };
    });
}

const readHurt = (db: Db): Lead[] =>
  readUnwell(db).map((character) => ({
    text: character.name,
    detail: describeHarm(character),
    to: { screen: 'roster', id: character.id },
  }));

export function readOverview(db: Db): Overview {
  const accounts = keepsAccounts(db) ? accountsOf(readBasis(db)) : null;
  const { treasury, debt, year } = readPurse(db);
  const inService = db
    .select({ id: characters.id })
    .from(characters)
    .where(eq(characters.status, 'active'))
    .all()
    .map(({ id }) => id);
  const { buy, repair } = readRestock(db);
  const unkitted = [...readMissingKit(db, inService).keys()].map((id) => readCharacter(db, id).name);
  const unstaffed = Object.entries(accounts?.staff ?? {}).flatMap(([kind, { lacking }]) =>
    lacking > 0 ? counted(lacking, kind) : [],
  );
  const restock = { screen: 'armory', tab: 'restock' } as const;
  const short: (Lead | false)[] = [
    buy.length > 0 && {
      text: `${counted(buy.length, 'thing')} to buy`,
      detail: someOf(buy.map(({ name }) => name)),
      to: restock,
    },
    repair.length > 0 && {
      text: `${counted(repair.length, 'thing')} to repair`,
      detail: someOf(repair.map(({ name }) => name)),
      to: restock,
    },
    unkitted.length > 0 && { text: 'Part of their usual kit', detail: someOf(unkitted), to: restock },
    unstaffed.length > 0 && { text: listed(unstaffed), to: { screen: 'treasury', tab: 'folk' } },
    debt > 0 && { text: `${formatMoney(debt)} is owed`, to: { screen: 'treasury', tab: 'cash' } },
  ];
  const lots = readVisLots(db);
  const own = Map.groupBy(
    lots.filter(({ ownerId }) => ownerId === null),
    ({ art }) => art,
  );
  const held = (what: ReturnType<typeof sql>): number =>
    db.values<[number]>(sql`SELECT count(*) FROM ${items} WHERE ${what} AND ${isHeld}`)[0]?.[0] ?? 0;
  const closed = listClosedYears(db)
    .filter((one) => one.year < year)
    .slice(0, YEARS_OF_TREND)
    .reverse();
  return {
    trips: readTrips(db),
    hurt: readHurt(db),
    due: readDue(db),
    short: short.filter((lead) => lead !== false),
    vis:
      lots.length > 0
        ? ARTS.map((art) => ({ art, pawns: sum(own.get(art) ?? [], ({ quantity }) => quantity) }))
        : null,
    silver:
      accounts || treasury > 0
        ? {
            treasury,
            balance: accounts && accounts.income - accounts.expenditure,
            years: [...closed, { year, silver: treasury - debt }],
          }
        : null,
    latest: readLatestLines(db, LATEST_LINES),
    counts: {
      people: inService.length,
      books: held(sql`category = 'book' AND key ISNULL`),
      devices: held(sql`(effects NOTNULL OR category = 'enchanted')`),
    },
  };
}
