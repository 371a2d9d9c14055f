import { eq, isNotNull, or } from 'drizzle-orm';
import { type Secrets, secretsOf } from '#shared/items/secrets.ts';
import type { Db } from '../../document/connection.ts';
import { items } from '../../document/schema.ts';
import { readItems } from '../../store/items.ts';
import { readVisSources } from '../../store/vis-sources.ts';

export function readSecrets(db: Db): Secrets {
  const hidden = db
    .select({ id: items.id })
    .from(items)
    .where(or(eq(items.secret, true), isNotNull(items.unidentifiedAs)))
    .all()
    .map(({ id }) => id);
  return secretsOf(
    [...readItems(db, hidden).values()],
    readVisSources(db).flatMap(({ name, secret }) => (secret ? name : [])),
  );
}
