import type { ColumnName } from '#shared/api/columns.ts';
import { artCalled } from '#shared/magic/arts.ts';
import { CHARACTER_COLUMNS } from '../../../../formats/roster-table.ts';
import { STOCK_COLUMNS } from '../../../../formats/stock-table.ts';
import { covenfolkKindCalled } from '../covenfolk-words.ts';
import type { TableLayout } from '../reading.ts';

export type TableKind = NonNullable<TableLayout['kind']>;
type Columns = TableLayout['columns'];

interface Kind {
  /** The first of these that the table has names each row. */
  names: ColumnName[];
  /** The other columns that are read. */
  reads: ColumnName[];
  /** What a column means here, unless the table has that column too. */
  means?: Partial<Record<ColumnName, ColumnName>>;
  /** Headings that mean something only here. */
  headings?: [RegExp, ColumnName][];
}

const HELD = STOCK_COLUMNS.filter((column) => column !== 'Category' && column !== 'Quality');
const SPELL: ColumnName[] = ['Arts', 'Technique', 'Form', 'Level'];
const PERSON = /^(character|grog|magus|maga)( name)?$/i;

export const KINDS: Record<TableKind, Kind> = {
  stock: {
    names: ['Item', 'Name', 'Equipment'],
    reads: STOCK_COLUMNS,
    means: { Type: 'Category' },
    headings: [[PERSON, 'Holder']],
  },
  characters: {
    names: ['Name'],
    reads: [
      ...CHARACTER_COLUMNS,
      'Intelligence',
      'Perception',
      'Presence',
      'Communication',
      'Age',
      'Player',
      'Wounds',
      'Personality',
      'Arts',
    ],
    means: { Type: 'Role', Category: 'Role', Craft: 'Title' },
  },
  vis: {
    names: ['Item', 'Name', 'Art'],
    reads: [...HELD, 'Art', 'Pawns', 'Form'],
    means: { Arts: 'Art', Type: 'Art', Category: 'Art', Form: 'Art' },
    headings: [[PERSON, 'Owner']],
  },
  'vis sources': {
    names: ['Source', 'Name', 'Item', 'Holder'],
    reads: ['Art', 'Pawns', 'Season', 'Form', 'Notes'],
    means: { Arts: 'Art', Type: 'Art', Form: 'Art', Quantity: 'Pawns', Income: 'Pawns', Uses: 'Season' },
    headings: [[/^when$/i, 'Season']],
  },
  library: {
    names: ['Title', 'Name', 'Item', 'Volume'],
    reads: [
      ...HELD,
      ...SPELL,
      'Volume',
      'Type',
      'Author',
      'Subject',
      'Art',
      'Abilities',
      'Quality',
      'Rating',
      'Language',
    ],
    means: { Category: 'Type', Effect: 'Subject', Score: 'Level' },
    headings: [
      [/^ability$/i, 'Abilities'],
      [PERSON, 'Owner'],
    ],
  },
  devices: {
    names: ['Item', 'Name', 'Title'],
    reads: [...HELD, ...SPELL, 'Effect', 'Uses', 'Charges', 'Penetration', 'Trigger'],
    means: { Art: 'Arts', Subject: 'Effect' },
    headings: [[PERSON, 'Holder']],
  },
  covenfolk: {
    names: ['Name', 'Type', 'Craft'],
    reads: ['Type', 'Quantity', 'Craft', 'Score', 'Notes'],
    means: { Role: 'Type', Category: 'Type', Title: 'Craft', Level: 'Score', Item: 'Name' },
  },
  income: {
    names: ['Source', 'Name', 'Item', 'Type'],
    reads: ['Income', 'Notes'],
    means: { Weight: 'Income', Quantity: 'Income', Price: 'Income' },
  },
};

interface Clues {
  headings: string[];
  /** The first cells of each column. */
  cells: string[][];
  /** What the table is called. */
  titles: string[];
}

/** A heading such as Pawns, Subject, Effect, Level or Craft decides before Item or Name does. */
export function kindOf(columns: Columns, { headings, cells, titles }: Clues): TableLayout['kind'] {
  const has = (...wanted: ColumnName[]): boolean => wanted.some((column) => columns.includes(column));
  const isCalled = (words: RegExp): boolean => titles.some((title) => words.test(title));
  const ofThings = has('Quantity', 'Item', 'Weight');
  if (has('Details'))
    return has('Name') && has('Strength', 'Role') ? 'characters' : has('Item', 'Name') ? 'stock' : null;
  // A weapon table has a Strength column too.
  if (has('Name') && has('Strength') && (has('Role', 'Size') || !has('Quantity', 'Item')))
    return 'characters';

  const visSource =
    has('Source', 'Name', 'Item', 'Holder') &&
    (has('Season', 'Income') ||
      isCalled(/sources|vis source/i) ||
      headings.some((heading) => /year|annual|yield|\/yr/i.test(heading) && !/^year$/i.test(heading)) ||
      (has('Source') && !has('Owner', 'Holder', 'Item', 'Name')));
  const ofTexts = has('Subject', 'Author', 'Rating');
  if (has('Pawns') && !has('Effect', 'Level') && !ofTexts) return visSource ? 'vis sources' : 'vis';
  if (has('Charges', 'Penetration', 'Trigger') || (has('Uses') && has('Level', 'Arts'))) return 'devices';
  if (has('Effect') && has('Item', 'Name') && !has('Author')) return 'devices';
  if (has('Craft') && !has('Weight')) return 'covenfolk';
  if (has('Subject') || (has('Author', 'Rating') && has('Title', 'Volume', 'Level', 'Quality')))
    return 'library';
  if (has('Level') && !has('Role')) {
    const enchanted =
      isCalled(/device|enchant|magic(al)? item/i) || (has('Item') && !isCalled(/librar|book|text/i));
    return enchanted && !has('Quality', 'Title', 'Volume') ? 'devices' : 'library';
  }
  if (has('Title', 'Volume') && has('Quality', 'Language', 'Art') && !has('Item', 'Role')) return 'library';
  if (has('Art') && (has('Quantity', 'Source', 'Item') || (has('Name') && has('Income'))))
    return visSource ? 'vis sources' : 'vis';
  if (has('Income') || (has('Source') && has('Weight', 'Quantity', 'Price') && !has('Item', 'Name')))
    return 'income';

  const mostlyFolk = (column: ColumnName): boolean => {
    const texts = (cells[columns.indexOf(column)] ?? []).filter(Boolean);
    return (
      texts.filter((text) => !/^horse/.test(covenfolkKindCalled(text) ?? 'horse')).length * 2 > texts.length
    );
  };
  if (
    has('Quantity', 'Score') &&
    !has('Item', 'Weight') &&
    (['Type', 'Role', 'Category', 'Name', 'Title'] as const).some(mostlyFolk)
  )
    return 'covenfolk';
  if (has('Name') && has('Role')) return 'characters';
  if (has('Name') && has('Equipment', 'Abilities', 'Age', 'Player', 'Wounds') && !ofThings)
    return 'characters';
  return has('Item', 'Name', 'Equipment') ? 'stock' : null;
}

const ARMS = /^(weapons?|shields?|armou?r|gear)( ?\d)?$/i;

/** Some headings mean one thing in one kind of table and another in the next. */
export function inKind(kind: TableKind, read: Columns, headings: string[]): Columns {
  const { means = {}, headings: own = [], names } = KINDS[kind];
  const columns = [...read];
  for (const [index, column] of read.entries()) {
    const heading = headings[index] ?? '';
    const meant = own.find(([words]) => words.test(heading))?.[1] ?? (column && means[column]);
    const isOnlyName =
      column === 'Name' && kind === 'stock' && !names.some((name) => name !== column && read.includes(name));
    if (meant && !columns.includes(meant) && !isOnlyName) columns[index] = meant;
    if (kind !== 'characters') continue;
    // Beside a whole list of equipment, such a column would only repeat it.
    if (ARMS.test(heading) && !read.includes('Equipment')) columns[index] = 'Equipment';
    if (artCalled(heading)) columns[index] = 'Arts';
  }
  return columns;
}
