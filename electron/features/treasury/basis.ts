import { eq, sql } from 'drizzle-orm';
import { type AccountBasis, type AccountTerms, STARTING_TERMS } from '#shared/treasury/accounts.ts';
import { type Folk, folkFor } from '#shared/treasury/covenfolk.ts';
import type { Laboratory } from '#shared/treasury/laboratories.ts';
import type { MagicSaving } from '#shared/treasury/savings.ts';
import type { Db } from '../../document/connection.ts';
import {
  accountTerms,
  characters,
  covenfolk,
  incomes,
  laboratories,
  magicSavings,
} from '../../document/schema.ts';
import { maintainedByCovenant } from '../../store/stock.ts';

/** A row of the nameless, or someone on the roster. */
export interface FolkRow extends Folk {
  /** Null for someone who counts in the usual way, and so has no row. */
  id: number | null;
  characterId: number | null;
  name: string | null;
}

export interface StoredBasis extends AccountBasis {
  folk: FolkRow[];
  labs: (Laboratory & { id: number })[];
  magic: (MagicSaving & { id: number })[];
  incomes: (typeof incomes.$inferSelect)[];
}

export function readTerms(db: Db): AccountTerms {
  const { id: _id, ...terms } = db.select().from(accountTerms).get() ?? { id: 0, ...STARTING_TERMS };
  return terms;
}

function readFolk(db: Db): FolkRow[] {
  const rows = Map.groupBy(db.select().from(covenfolk).all(), ({ characterId }) => characterId);
  const { id, name, role, title, size, abilities } = characters;
  const roster = db
    .select({ id, name, role, title, size, abilities })
    .from(characters)
    .where(eq(characters.status, 'active'))
    .orderBy(characters.folded)
    .all();
  return [
    ...(rows.get(null) ?? []).map((row) => ({ ...row, name: null })),
    ...roster.flatMap((one) => {
      const counted = rows.get(one.id)?.[0] ?? folkFor(one);
      return counted ? { id: null, ...counted, characterId: one.id, name: one.name } : [];
    }),
  ];
}

const readArmsPoints = (db: Db): number =>
  db.values<[number]>(sql`SELECT total(points * quantity) FROM balances JOIN items ON items.id = item_id
    WHERE points > 0 AND ${maintainedByCovenant}`)[0]?.[0] ?? 0;

export const readBasis = (db: Db): StoredBasis => ({
  terms: readTerms(db),
  folk: readFolk(db),
  labs: db.select().from(laboratories).all(),
  magic: db.select().from(magicSavings).all(),
  incomes: db.select().from(incomes).all(),
  armsPoints: readArmsPoints(db),
});
