import { and, eq, isNotNull, isNull, not, or, sql } from 'drizzle-orm';
import { type BuildPoints, buildPointsOf } from '#shared/build-points/build-points.ts';
import type { Db } from '../../document/connection.ts';
import { balances, items } from '../../document/schema.ts';
import { isGear } from '../../store/held-items.ts';

export function readBuildPoints(db: Db): BuildPoints {
  const { key, category, texts, effects } = items;
  const things = db
    .select({ item: { category, key, texts, effects }, quantity: sql<number>`sum(${balances.quantity})` })
    .from(items)
    .innerJoin(balances, eq(balances.itemId, items.id))
    .where(and(isNull(balances.ownerId), or(not(isGear), isNotNull(effects))))
    .groupBy(items.id)
    .all();
  return buildPointsOf({ things, yearlyPawns: 0, specialistScores: [] });
}
