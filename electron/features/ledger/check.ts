import { sql } from 'drizzle-orm';
import { addsUp } from '#shared/expedition/account.ts';
import type { Db } from '../../document/connection.ts';
import { manifests } from '../../document/schema.ts';
import { describeHolder, readHolder } from '../../store/holders.ts';
import { readItem } from '../../store/items.ts';

const MOST_LISTED = 20;

function balanceFaults(db: Db): string[] {
  const rows = db.all<{ holder: number; item: number; ledger: number; kept: number }>(sql`
    SELECT holder, item, sum(moved) AS ledger, sum(kept) AS kept FROM (
      SELECT to_id AS holder, item_id AS item, condition, owner_id, quantity AS moved, 0 AS kept FROM moves WHERE to_id NOTNULL
      UNION ALL SELECT from_id, item_id, condition, owner_id, -quantity, 0 FROM moves WHERE from_id NOTNULL
      UNION ALL SELECT holder_id, item_id, condition, owner_id, 0, quantity FROM balances)
    GROUP BY holder, item, condition, owner_id
    HAVING sum(moved) <> sum(kept) OR sum(moved) < 0 LIMIT ${MOST_LISTED}`);
  return rows.map(
    ({ holder, item, ledger, kept }) =>
      `${describeHolder(readHolder(db, holder))} has ${kept} of ${readItem(db, item).name}, but the ledger makes it ${ledger}.`,
  );
}

function expeditionFaults(db: Db): string[] {
  const away = sql`SELECT character_id FROM members JOIN expeditions e ON e.id = expedition_id WHERE e.status = 'away'`;
  const twice = db.all<{ name: string }>(
    sql`SELECT name FROM characters WHERE id IN (${away} GROUP BY character_id HAVING count(*) > 1)`,
  );
  const stillPacked = db.all<{ name: string }>(sql`
    SELECT DISTINCT c.name FROM holders h JOIN balances b ON b.holder_id = h.id JOIN characters c ON c.id = h.character_id
    WHERE h.kind IN ('pack', 'extra', 'share') AND c.id NOT IN (${away})`);
  const accounts = db.select({ account: manifests.account }).from(manifests).all();
  return [
    ...twice.map(({ name }) => `${name} is away on two expeditions at once.`),
    ...stillPacked.map(({ name }) => `${name} is at home but still holds an expedition's gear.`),
    ...accounts
      .flatMap(({ account }) => account ?? [])
      .filter((line) => !addsUp(line))
      .map(({ name }) => `An expedition's account of ${name} does not add up.`),
  ];
}

/** Everything wrong with a file; nothing, for a sound one. */
export function checkCovenant(db: Db): string[] {
  const damage = db.$client
    .prepare<[], string>(`PRAGMA integrity_check(${MOST_LISTED})`)
    .pluck()
    .all()
    .filter((line) => line !== 'ok');
  const orphans = db.$client
    .prepare<[], { table: string; rowid: number; parent: string }>('PRAGMA foreign_key_check')
    .all();
  const broken = [
    ...damage.map((line) => `The file is damaged: ${line}`),
    ...orphans
      .slice(0, MOST_LISTED)
      .map(({ table, rowid, parent }) => `Row ${rowid} of ${table} refers to a missing row of ${parent}.`),
  ];
  // The other checks look rows up by name, which a broken file may not allow.
  return broken.length > 0
    ? broken
    : db.$client.transaction(() => [...balanceFaults(db), ...expeditionFaults(db)])();
}
