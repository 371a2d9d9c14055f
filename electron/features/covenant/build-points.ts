import { and, eq, isNotNull, isNull, not, or, sql } from 'drizzle-orm';
import { type BuildPoints, buildPointsOf } from '#shared/build-points/build-points.ts';
import { sum } from '#shared/collections.ts';
import type { Db } from '../../document/connection.ts';
import { balances, characters, covenfolk, items } from '../../document/schema.ts';
import { isGear } from '../../store/held-items.ts';
import { ownedByCovenant } from '../../store/stock.ts';
import { readVisSources } from '../../store/vis-sources.ts';

export function readBuildPoints(db: Db): BuildPoints {
  const { key, category, texts, effects } = items;
  const things = db
    .select({ item: { category, key, texts, effects }, quantity: sql<number>`sum(${balances.quantity})` })
    .from(items)
    .innerJoin(balances, eq(balances.itemId, items.id))
    .where(and(ownedByCovenant, or(not(isGear), isNotNull(effects))))
    .groupBy(items.id)
    .all();
  const specialistScores = db
    .select({ scores: sql<number>`${covenfolk.count} * coalesce(${covenfolk.score}, 0)` })
    .from(covenfolk)
    .leftJoin(characters, eq(characters.id, covenfolk.characterId))
    .where(and(eq(covenfolk.kind, 'specialist'), or(isNull(characters.id), eq(characters.status, 'active'))))
    .all()
    .map(({ scores }) => scores);
  return buildPointsOf({
    things,
    specialistScores,
    yearlyPawns: sum(readVisSources(db), ({ pawns }) => pawns),
  });
}
