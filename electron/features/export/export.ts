import type { ColumnName } from '#shared/api/columns.ts';
import type { Progress } from '#shared/api/progress.ts';
import { BOUNDS } from '#shared/bounds.ts';
import { CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { indexById, mergeQuantities } from '#shared/collections.ts';
import type { Item } from '#shared/items/item.ts';
import { USUAL_KEEPING } from '#shared/items/item.ts';
import { ONE_LOAD, POUND } from '#shared/load/weight.ts';
import { Refusal } from '#shared/refusal.ts';
import { byName } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { readWhole } from '../../document/whole.ts';
import { writeCsv } from '../../formats/csv.ts';
import type { Origin } from '../../formats/origin.ts';
import {
  abilitiesText,
  CHARACTER_COLUMNS,
  characterChecksum,
  characterDetails,
  equipmentText,
} from '../../formats/roster-table.ts';
import { checksumOf, itemDetails, lotChecksum, STOCK_COLUMNS } from '../../formats/stock-table.ts';
import type { Cell } from '../../formats/table.ts';
import { safeFileName } from '../../session/file-names.ts';
import type { OutgoingFile } from '../../session/host.ts';
import { readCharacters } from '../../store/characters.ts';
import { standingGear } from '../../store/expeditions.ts';
import { readGear } from '../../store/gear.ts';
import { readHolders } from '../../store/holders.ts';
import { readHoldings } from '../../store/holdings.ts';
import { readItems } from '../../store/items.ts';
import { readSettings } from '../../store/settings.ts';
import { stampOf } from '../../store/stamp.ts';

type Exported = Partial<Record<ColumnName, Cell | object>>;

// Weights go out in pounds, so no unit is needed.
const STOCK: ColumnName[] = ['Item', ...STOCK_COLUMNS.filter((column) => column !== 'Unit')];
const ROSTER: ColumnName[] = ['Name', ...CHARACTER_COLUMNS];

const AS_SHIPPED = new Map(
  CATALOGUE.map((facts) => [facts.name, { ...facts, ...USUAL_KEEPING, archived: false }]),
);
const isAsShipped = (item: Item): boolean =>
  Object.entries(AS_SHIPPED.get(item.name) ?? { name: null }).every(
    ([key, value]) => JSON.stringify(item[key as keyof Item]) === JSON.stringify(value),
  );

/** Six decimals give back the very same twelve-thousandth of a pound. */
const inUnits = (weight: number | null, unit: number): number | null =>
  weight === null ? null : Number((weight / unit).toFixed(6));

/** The same for all that is exported of one state of the covenant. */
const stampNow = (db: Db): string => stampOf(db, [readCharacters(db), [...readItems(db).values()]]);

/** A row for each place that has an item, and one of none for an item that a new covenant would not know. */
function stockRecords(db: Db, stamp: string): Exported[] {
  const holdings = Map.groupBy(readHoldings(db), ({ itemId }) => itemId);
  const [roster, holders] = [indexById(readCharacters(db)), readHolders(db)];
  return [...readItems(db).values()].sort(byName).flatMap((item) => {
    const places =
      holdings.get(item.id) ??
      (isAsShipped(item)
        ? []
        : [{ quantity: 0, holderId: 0, ownerId: null, holder: null, condition: null, owner: null }]);
    const details = itemDetails.parse({
      ...item,
      checksum: checksumOf(item),
      keptTo: item.keptTo?.flatMap((id) => roster.get(id)?.name ?? []) ?? null,
    });
    const detailsOf = ({ holderId, ownerId, ...lot }: (typeof places)[number]): object => {
      const holder = holders.get(holderId);
      const origin: Origin = {
        stamp,
        id: item.id,
        lot: lotChecksum(lot),
        holder: holder && {
          cell: lot.holder ?? '',
          id: holderId,
          kind: holder.kind,
          characterId: holder.characterId,
        },
        owner: ownerId ? { cell: lot.owner ?? '', id: ownerId, outsider: !roster.has(ownerId) } : undefined,
      };
      return { ...details, origin, cache: holder?.kind === 'cache' || undefined };
    };
    return places.map((place) => ({
      Item: item.name,
      Quantity: place.quantity,
      Holder: place.holder,
      Condition: place.condition,
      Owner: place.owner,
      Weight: inUnits(item.weight, POUND),
      Load: inUnits(item.load, ONE_LOAD),
      Category: item.category,
      Quality: item.quality,
      Price: item.pricePence,
      Target: item.target,
      Notes: item.notes,
      Details: detailsOf(place),
    }));
  });
}

function rosterRecords(db: Db, stamp: string): Exported[] {
  const roster = readCharacters(db);
  const held = readGear(
    db,
    roster.map(({ id }) => id),
  );
  return roster.map((one) => {
    const Details = characterDetails.parse({
      ...one,
      origin: { stamp, id: one.id },
      checksum: characterChecksum(one),
      health: one,
      gear: mergeQuantities(standingGear(held.get(one.id)), ({ item, place }) => `${item.id} ${place}`),
    });
    return {
      Name: one.name,
      Role: one.role,
      Title: one.title,
      Strength: one.strength,
      Size: one.size,
      Stamina: one.stamina,
      Dexterity: one.dexterity,
      Quickness: one.quickness,
      Virtues: [one.tough && 'Tough', one.greatBearer && 'Great Bearer'].filter(Boolean).join(', '),
      Abilities: abilitiesText(one.abilities),
      Equipment: equipmentText(Details.gear),
      Notes: one.notes,
      Details,
    };
  });
}

const rowsOf = (columns: ColumnName[], records: Exported[]): Cell[][] => [
  columns,
  ...records.map((record) =>
    columns
      .map((column) => record[column] ?? null)
      .map((cell) => (typeof cell === 'object' && cell ? JSON.stringify(cell) : cell)),
  ),
];

const LONGEST_CELL = 32_767;

/** What is too long for a workbook's cell is left to the covenant's own tables, which are in the same file. */
function fittingACell(record: Exported): Exported {
  if (JSON.stringify(record.Details).length <= LONGEST_CELL) return record;
  const short = Object.entries(record.Details ?? {}).filter(
    ([, fact]) => JSON.stringify(fact ?? 0).length < LONGEST_CELL / 8,
  );
  return { ...record, Details: Object.fromEntries(short) };
}

export const EXPORTS = ['stock', 'roster', 'xlsx', 'json'] as const;

export async function exportFile(
  db: Db,
  what: (typeof EXPORTS)[number],
  tell?: (progress: Progress) => void,
): Promise<OutgoingFile> {
  const { name } = readSettings(db);
  function file(title: string, ending: string, content: string | Uint8Array): OutgoingFile {
    const bytes = new Uint8Array(Buffer.from(content));
    if (bytes.length > BOUNDS.ownExportBytes)
      throw new Refusal(
        'That export would be too large to import again. Save a copy of the covenant instead.',
      );
    return { name: safeFileName(title, ending), type: 'application/octet-stream', bytes };
  }
  function stamped<T>(read: (db: Db, stamp: string) => T): T {
    tell?.({ doing: 'Reading the covenant', done: 0.1 });
    const records = db.$client.transaction(() => read(db, stampNow(db)))();
    tell?.({ doing: 'Writing the file', done: 0.5 });
    return records;
  }
  if (what === 'stock')
    return file(`Stock of ${name}`, 'csv', writeCsv(rowsOf(STOCK, stamped(stockRecords))));
  if (what === 'roster')
    return file(`Roster of ${name}`, 'csv', writeCsv(rowsOf(ROSTER, stamped(rosterRecords))));
  const [stock, roster, whole] = stamped(
    (_, stamp) => [stockRecords(db, stamp), rosterRecords(db, stamp), readWhole(db)] as const,
  );
  if (what === 'json')
    return file(name, 'json', JSON.stringify({ format: 'liber-gregis', roster, stock, ...whole }));
  const sheets = [
    { name: 'Roster', rows: rowsOf(ROSTER, roster.map(fittingACell)) },
    { name: 'Stock', rows: rowsOf(STOCK, stock.map(fittingACell)) },
  ];
  return file(name, 'xlsx', await (await import('../../formats/workbook.ts')).writeWorkbook(sheets, whole));
}
