import { and, eq, lte, sql } from 'drizzle-orm';
import { sum } from '#shared/collections.ts';
import { gameDate, SEASONS } from '#shared/covenant/calendar.ts';
import {
  type Block,
  type Cell,
  countCell,
  figures,
  type Table,
  table,
  words,
} from '#shared/documents/document.ts';
import { isKnown, type Secrets } from '#shared/items/secrets.ts';
import { ARTS } from '#shared/magic/arts.ts';
import { type Purse, UNKNOWN_ART, visOf } from '#shared/vis/pawns.ts';
import { harvestSeasons } from '#shared/vis/sources.ts';
import { compareNames } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import { among } from '../../../document/rows.ts';
import { events, items, moves } from '../../../document/schema.ts';
import { readVisSources } from '../../../store/vis-sources.ts';
import { pawnsIn, purseName, readVisLots, type VisLot } from '../../vis/lots.ts';
import { netGain, standsIn } from './year-moves.ts';

/** By Art and owner. An owner with none that players know of has no column. */
export function visStocks(db: Db, secrets: Secrets): Table[] {
  const lots = readVisLots(db).filter(({ itemId }) => isKnown(secrets, itemId));
  const held = new Set(lots.map(({ purse }) => purse));
  const owners = [...held]
    .filter((purse) => typeof purse === 'number')
    .map((purse): [Purse, string] => [purse, purseName(db, purse)])
    .sort(([, a], [, b]) => compareNames(a, b));
  const common: [Purse, string][] = [
    ['covenant', 'Covenant'],
    ['reserve', 'Reserve'],
  ];
  const purses = [...common.filter(([purse]) => held.has(purse)), ...owners];
  const cellsOf = (some: VisLot[]): Cell[] => [
    countCell(pawnsIn(some)),
    ...purses.map(([purse]) => countCell(pawnsIn(some.filter((lot) => lot.purse === purse)))),
  ];
  const byArt = Map.groupBy(lots, ({ art }) => art);
  const arts = lots.length === 0 ? [] : [...ARTS, ...(byArt.has(null) ? [null] : [])];
  return table(
    'Pawns in stock',
    [words('Art'), figures('In all'), ...purses.map(([, name]) => figures(name))],
    arts.map((art) => [art ?? UNKNOWN_ART, ...cellsOf(byArt.get(art) ?? [])]),
    [['In all', ...cellsOf(lots)]],
  );
}

export function visSources(db: Db): Block[] {
  const sources = readVisSources(db).filter(({ secret }) => !secret);
  return table(
    'Sources',
    [words('Source'), words('Art'), figures('Pawns a year'), words('Season')],
    sources.map((source) => [
      { text: source.name, aside: source.form },
      source.art ?? UNKNOWN_ART,
      countCell(source.pawns),
      harvestSeasons(source)
        .map((season) => SEASONS[season])
        .join(', '),
    ]),
    [['In all', '', countCell(sum(sources, ({ pawns }) => pawns)), '']],
  );
}

/** The covenant's own vis, with its reserve, from the start of a year to its end. */
export function visInAndOut(db: Db, secrets: Secrets, year: number): Block[] {
  const arts = new Map(
    db
      .select({ id: items.id, name: items.name, vis: items.vis })
      .from(items)
      .where(eq(items.category, 'vis'))
      .all()
      .filter(({ id }) => isKnown(secrets, id))
      .map((item) => [item.id, visOf(item).art]),
  );
  const thatYear = sql<number>`${events.date} >= ${gameDate(year, 0)}`;
  const changes = db
    .select({ itemId: moves.itemId, eventId: events.id, thatYear, gain: netGain })
    .from(moves)
    .crossJoin(events)
    .where(
      and(
        among(moves.itemId, arts.keys()),
        // The plus keeps SQLite off the index of owners, by which nearly every move is the covenant's.
        sql`+${moves.ownerId} ISNULL`,
        eq(events.id, moves.eventId),
        lte(events.date, gameDate(year, 3)),
        sql`(NOT (${thatYear}) OR ${standsIn(year)})`,
      ),
    )
    .groupBy(events.id, moves.itemId)
    .all();
  const byArt = Map.groupBy(changes, ({ itemId }) => arts.get(itemId));
  const lines = [...ARTS, null].flatMap((art) => {
    const all = byArt.get(art) ?? [];
    // An event that only changes what vis sits in is neither in nor out.
    const gains = [
      ...Map.groupBy(
        all.filter((change) => change.thatYear),
        ({ eventId }) => eventId,
      ).values(),
    ].map((parts) => sum(parts, ({ gain }) => gain));
    const counts = [
      sum(all, (change) => (change.thatYear ? 0 : change.gain)),
      sum(gains, (gain) => Math.max(0, gain)),
      sum(gains, (gain) => Math.max(0, -gain)),
      sum(all, ({ gain }) => gain),
    ];
    return counts.some(Boolean) ? { name: art ?? UNKNOWN_ART, counts } : [];
  });
  const headings = ['At the start', 'In', 'Out', 'At the end'];
  return table(
    "The covenant's vis, in pawns",
    [words('Art'), ...headings.map((heading) => figures(heading, 70))],
    lines.map(({ name, counts }) => [name, ...counts.map(countCell)]),
    [['In all', ...headings.map((_, index) => countCell(sum(lines, ({ counts }) => counts[index] ?? 0)))]],
  );
}
