import { eq, inArray, type SQL, sql } from 'drizzle-orm';
import { remembering } from '#shared/collections.ts';
import type { GameDate } from '#shared/covenant/calendar.ts';
import { type Coverage, coverageOf } from '#shared/library/coverage.ts';
import { bestFirst, whyNoGain, workOf } from '#shared/library/study.ts';
import type { BookText } from '#shared/magic/facts.ts';
import type { Db } from '../../document/connection.ts';
import { among } from '../../document/rows.ts';
import { items, textsRead } from '../../document/schema.ts';
import { readCharacter, whoIsAway } from '../../store/characters.ts';
import { describeHolder, mainStore, readHolder } from '../../store/holders.ts';
import { readLoans } from '../../store/loans.ts';

/** A volume that the covenant has or has lent, with where it is. */
export interface Volume {
  id: number;
  name: string;
  copies: number;
  holder: string;
  /** Null for the covenant. */
  owner: string | null;
  /** Lent out, cached or on the road, and so not to be read at home. */
  absent: boolean;
  due: GameDate | null;
  secret: boolean;
  texts: (BookText & { work: string })[];
}

type VolumeValues = [
  id: number,
  name: string,
  secret: number,
  texts: string | null,
  holderId: number,
  ownerId: number | null,
  quantity: number,
];

// As bare values, since a great library has thousands.
const selectVolumes = (
  ids?: number[],
): SQL => sql`SELECT items.id, name, secret, texts, holder_id, owner_id, quantity
  FROM items JOIN balances ON item_id = items.id WHERE category = 'book' AND key ISNULL
  AND ${ids ? among(items.id, ids) : sql`TRUE`} ORDER BY folded, items.id`;

export function readVolumes(db: Db, ids?: number[]): Volume[] {
  const away = whoIsAway(db);
  const due = new Map(readLoans(db, ids).map((loan) => [loan.itemId, loan.due]));
  const ownerName = remembering((id: number | null) => (id === null ? null : readCharacter(db, id).name));
  const placeAt = remembering((id: number) => {
    const holder = readHolder(db, id);
    const onTheRoad = holder.kind !== 'quarters' && away.has(holder.characterId ?? 0);
    return {
      name: describeHolder(holder),
      absent: onTheRoad || holder.kind === 'outsider' || holder.kind === 'cache',
    };
  });
  const volumes = new Map<number, Volume>();
  for (const [id, name, secret, texts, holderId, ownerId, copies] of db.values<VolumeValues>(
    selectVolumes(ids),
  )) {
    const [{ name: holder, absent }, known] = [placeAt(holderId), volumes.get(id)];
    if (known) {
      known.copies += copies;
      known.absent &&= absent;
      if (known.holder !== holder) known.holder += `, ${holder}`;
      continue;
    }
    const listed: (BookText & { work: string })[] = JSON.parse(texts ?? '[]');
    for (const [position, text] of listed.entries()) text.work = workOf(id, position, text);
    volumes.set(id, {
      id,
      name,
      copies,
      holder,
      absent,
      owner: ownerName(ownerId),
      due: due.get(id) ?? null,
      secret: secret > 0,
      texts: listed,
    });
  }
  return [...volumes.values()];
}

export const worksReadBy = (db: Db, characterId: number): Set<string> =>
  new Set(
    db
      .select({ work: textsRead.work })
      .from(textsRead)
      .where(eq(textsRead.characterId, characterId))
      .all()
      .map(({ work }) => work),
  );

/** Which of these works each character has read, by the character's id. */
export function worksReadAmong(db: Db, works: string[]): Map<number, Set<string>> {
  const rows = db
    .select()
    .from(textsRead)
    .where(inArray(textsRead.work, [...new Set(works)]))
    .all();
  return new Map(
    [...Map.groupBy(rows, ({ characterId }) => characterId)].map(([id, read]) => [
      id,
      new Set(read.map(({ work }) => work)),
    ]),
  );
}

/** The store that has most books, where new ones go unless the storyguide says otherwise. */
export const libraryStore = (db: Db): number =>
  db.values<
    [number]
  >(sql`SELECT holder_id FROM items JOIN balances ON item_id = items.id JOIN holders ON holders.id = holder_id
    WHERE category = 'book' AND key ISNULL AND kind = 'store' GROUP BY holder_id ORDER BY count(*) DESC LIMIT 1`)[0]?.[0] ??
  mainStore(db).id;

export function readLibrary(db: Db): { volumes: Volume[]; coverage: Coverage[]; storeId: number } {
  const volumes = readVolumes(db);
  return { volumes, coverage: coverageOf(volumes.flatMap(({ texts }) => texts)), storeId: libraryStore(db) };
}

/** The works that a character can still learn from, best first. */
export function readLearnable(db: Db, { characterId }: { characterId: number }): string[] {
  const [reader, read] = [readCharacter(db, characterId), worksReadBy(db, characterId)];
  const texts = readVolumes(db).flatMap((volume) => volume.texts);
  return [
    ...new Set(
      texts
        .filter((text) => !whyNoGain(reader, text, read.has(text.work)))
        .sort(bestFirst)
        .map(({ work }) => work),
    ),
  ];
}
