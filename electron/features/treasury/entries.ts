import { and, eq, isNull } from 'drizzle-orm';
import { Refusal } from '#shared/refusal.ts';
import { type AccountTerms, accountsOf } from '#shared/treasury/accounts.ts';
import { FOLK, type Folk, folk } from '#shared/treasury/covenfolk.ts';
import { COVENFOLK_KINDS } from '#shared/treasury/covenfolk-kinds.ts';
import type { FolkChanges } from '#shared/treasury/forecast.ts';
import { capitalized, counted, listed } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { requireRow } from '../../document/rows.ts';
import { accountTerms, covenfolk, incomes, laboratories, magicSavings } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { requireInService } from '../../store/characters.ts';
import { readBasis, readTerms } from './basis.ts';

/** The lists that the accounts follow from. */
const LISTS = {
  income: { table: incomes, what: 'source of income' },
  lab: { table: laboratories, what: 'laboratory' },
  magic: { table: magicSavings, what: 'saving by magic' },
  folk: { table: covenfolk, what: 'row of covenfolk' },
};
export type ListName = keyof typeof LISTS;

/** With no id it is added. */
export function saveRow<Name extends ListName>(
  db: Db,
  list: Name,
  { id, ...row }: (typeof LISTS)[Name]['table']['$inferInsert'],
): Done {
  const { table, what } = LISTS[list as ListName];
  if (id)
    requireRow(db.update(table).set(row).where(eq(table.id, id)).returning({ id: table.id }).get(), what);
  else
    db.insert(table)
      .values(row as never)
      .run();
  return { label: `${id ? 'Change' : 'Add'} a ${what}` };
}

export function removeRow(db: Db, { list, id }: { list: ListName; id: number }): Done {
  const { table, what } = LISTS[list];
  requireRow(db.delete(table).where(eq(table.id, id)).returning({ id: table.id }).get(), what);
  return { label: `Remove a ${what}` };
}

export function saveFolk(
  db: Db,
  { id, characterId, ...row }: Folk & { id?: number; characterId: number | null },
): Done {
  if (characterId === null) return saveRow(db, 'folk', { ...row, id });
  const { name } = requireInService(db, characterId);
  const one = { ...row, characterId, count: 1 };
  db.insert(covenfolk).values(one).onConflictDoUpdate({ target: covenfolk.characterId, set: one }).run();
  return { label: `Count ${name} as a ${row.kind}` };
}

export function changeTerms(db: Db, changes: Partial<AccountTerms>): Done {
  const terms = { ...readTerms(db), ...changes };
  db.insert(accountTerms)
    .values({ id: 1, ...terms })
    .onConflictDoUpdate({ target: accountTerms.id, set: terms })
    .run();
  return { label: 'Change the terms of the accounts' };
}

/** Adds to the plain row of each kind, or takes from it. */
export function changeFolk(db: Db, changes: FolkChanges): Done {
  const words = COVENFOLK_KINDS.flatMap((kind) => {
    const change = changes[kind] ?? 0;
    if (change === 0) return [];
    const isPlain = and(
      eq(covenfolk.kind, kind),
      eq(covenfolk.craft, ''),
      isNull(covenfolk.characterId),
      isNull(covenfolk.points),
    );
    const row = db.select().from(covenfolk).where(isPlain).get();
    const count = (row?.count ?? 0) + change;
    if (count < 0)
      throw new Refusal(
        `There ${row?.count === 1 ? 'is' : 'are'} only ${counted(row?.count ?? 0, `nameless ${kind}`, `nameless ${FOLK[kind].many}`)} with no craft. Retire others on the roster, or change their rows.`,
      );
    if (row && count === 0) removeRow(db, { list: 'folk', id: row.id });
    else saveRow(db, 'folk', { ...(row ?? folk({ kind })), count });
    return `${change > 0 ? 'take on' : 'let go'} ${counted(Math.abs(change), kind, FOLK[kind].many)}`;
  });
  if (words.length === 0) throw new Refusal('That changes nobody.');
  return { label: capitalized(listed(words)) };
}

export function hireStaff(db: Db): Done {
  const { servant, teamster } = accountsOf(readBasis(db)).staff;
  if (servant.lacking + teamster.lacking === 0)
    throw new Refusal('The covenant has all the servants and teamsters it needs.');
  return changeFolk(db, { servant: servant.lacking, teamster: teamster.lacking });
}
