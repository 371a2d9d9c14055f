import { and, between, eq, isNull, ne, sql } from 'drizzle-orm';
import { sum } from '#shared/collections.ts';
import { formatDate, gameDate, SEASONS, seasonOf } from '#shared/covenant/calendar.ts';
import {
  type Block,
  type Cell,
  countCell,
  figures,
  orElse,
  table,
  words,
} from '#shared/documents/document.ts';
import { isSpellText, plainTitle } from '#shared/items/magic.ts';
import { isKnown, type Secrets, thingsForPlayers } from '#shared/items/secrets.ts';
import { spellArtsText, textFigures } from '#shared/library/text-words.ts';
import { ARTS, artCalled } from '#shared/magic/arts.ts';
import type { BookText } from '#shared/magic/facts.ts';
import { byName, compareNames, counted, listed, stackName } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import { type EventKind, events, items, moves } from '../../../document/schema.ts';
import { readHolder } from '../../../store/holders.ts';
import { readItems } from '../../../store/items.ts';
import { libraryStore, readVolumes, type Volume } from '../../library/texts.ts';
import { netGain, standsIn } from './year-moves.ts';

interface Entry {
  volume: Volume;
  text: BookText;
}

/** Nothing for the covenant's own books on the usual shelves. */
const whereIs = ({ holder, owner, due }: Volume, shelves: string): (string | false | null)[] => [
  holder !== shelves && `kept: ${holder}`,
  owner && !holder.startsWith(owner) && `owned by ${owner}`,
  due !== null && `due ${formatDate(due)}`,
];

function titleOf({ volume, text }: Entry, shelves: string): Cell {
  const isBound = volume.texts.length > 1;
  const title = isSpellText(text) ? text.subject : text.title || (isBound ? plainTitle(text) : volume.name);
  const aside = [
    text.author,
    text.language !== 'Latin' && text.language,
    isBound && title !== volume.name && `in ${volume.name}`,
    volume.copies > 1 && `${volume.copies} copies`,
    ...whereIs(volume, shelves),
  ];
  return { text: title, aside: aside.filter(Boolean).join(', ') };
}

/** The Arts in their own order, and then the Abilities. */
const rankOf = (subject: string | null): number => {
  const art = artCalled(subject ?? '');
  return art ? ARTS.indexOf(art) : ARTS.length;
};

const bySubject = ({ text: a }: Entry, { text: b }: Entry): number =>
  isSpellText(a)
    ? rankOf(a.form) - rankOf(b.form) ||
      rankOf(a.technique) - rankOf(b.technique) ||
      (a.level ?? 0) - (b.level ?? 0)
    : rankOf(a.subject) - rankOf(b.subject) ||
      compareNames(a.subject, b.subject) ||
      (b.level ?? 0) - (a.level ?? 0) ||
      (b.quality ?? 0) - (a.quality ?? 0);

export function catalogueBlocks(db: Db, secrets: Secrets): Block[] {
  const volumes = thingsForPlayers(
    secrets,
    readVolumes(db).map((volume) => ({
      ...volume,
      itemId: volume.id,
      texts: isKnown(secrets, volume.id) ? volume.texts : [],
    })),
  );
  const shelves = readHolder(db, libraryStore(db)).name;
  const byType = Map.groupBy(
    volumes.flatMap((volume) => volume.texts.map((text): Entry => ({ volume, text }))),
    ({ text }) => text.type,
  );
  const rows = (type: BookText['type'], cells: (text: BookText) => Cell[]): Cell[][] =>
    (byType.get(type) ?? []).sort(bySubject).map((entry) => [titleOf(entry, shelves), ...cells(entry.text)]);
  const spells = (title: string, type: BookText['type']): Block[] =>
    table(
      title,
      [words('Spell'), words('Arts', 36), figures('Level', 34)],
      rows(type, (text) => [spellArtsText(text), countCell(text.level)]),
    );
  const tables = [
    ...table(
      'Summae',
      [words('Title'), words('Subject', 84), figures('Level', 28), figures('Quality', 34)],
      rows('summa', ({ subject, level, quality }) => [subject, countCell(level), countCell(quality)]),
    ),
    ...table(
      'Tractatus',
      [words('Title'), words('Subject', 120), figures('Quality', 34)],
      rows('tractatus', ({ subject, quality }) => [subject, countCell(quality)]),
    ),
    ...spells('Lab texts', 'lab text'),
    ...spells('Casting tablets', 'casting tablet'),
    ...table(
      'Other books',
      [words('Title')],
      volumes
        .filter(({ texts }) => texts.length === 0)
        .sort(byName)
        .map((volume) => [
          {
            text: stackName(volume.name, volume.copies),
            aside: whereIs(volume, shelves).filter(Boolean).join(', '),
          },
        ]),
    ),
  ];
  const counts = `${counted(
    sum(volumes, ({ texts }) => texts.length),
    'text',
  )} in ${counted(
    sum(volumes, ({ copies }) => copies),
    'volume',
  )}.`;
  return orElse(
    tables.length > 0 ? [{ type: 'paragraph', text: counts }, ...tables] : [],
    'The shelves are bare.',
  );
}

const CHANGES: Partial<Record<EventKind, string>> = {
  lent: 'Lent',
  borrowed: 'Borrowed',
  returned: 'Returned',
  copied: 'Copied',
  found: 'Found',
  sold: 'Sold',
  given: 'Given away',
  imported: 'Entered',
};

/** The books that came, went or were lent in a year. */
export function libraryChanges(db: Db, secrets: Secrets, year: number): Block[] {
  const changes = db
    .select({ date: events.date, kind: events.kind, itemId: moves.itemId, name: items.name, gain: netGain })
    .from(events)
    .crossJoin(moves)
    .crossJoin(items)
    .where(
      and(
        between(events.date, gameDate(year, 0), gameDate(year, 3)),
        ne(events.kind, 'enchanted'),
        standsIn(year),
        eq(moves.eventId, events.id),
        eq(items.id, moves.itemId),
        eq(items.category, 'book'),
        isNull(items.key),
      ),
    )
    .groupBy(events.id, moves.itemId)
    .having(sql`${netGain} <> 0 OR ${events.kind} IN ('lent', 'returned')`)
    .orderBy(events.date, events.id, items.folded)
    .all();
  const books = readItems(
    db,
    changes.map(({ itemId }) => itemId),
  );
  const contentsOf = (itemId: number): string => {
    const texts = (isKnown(secrets, itemId) && books.get(itemId)?.texts) || [];
    const [only] = texts;
    if (!only || texts.length > 1)
      return texts.length > 3 ? counted(texts.length, 'text') : listed(texts.map(plainTitle));
    return [isSpellText(only) ? only.type : plainTitle(only), textFigures(only)].filter(Boolean).join(', ');
  };
  return table(
    'Changes in the library',
    [words('Season', 44), words('Change', 56), words('Book'), words('Contents')],
    thingsForPlayers(secrets, changes).map(({ date, kind, itemId, name, gain }) => [
      SEASONS[seasonOf(date)] ?? '',
      (kind === 'imported' && gain < 0 ? null : CHANGES[kind]) ?? (gain > 0 ? 'Gained' : 'Lost'),
      stackName(name, Math.abs(gain) || 1),
      contentsOf(itemId),
    ]),
  );
}
