import { eq } from 'drizzle-orm';
import { BOUNDS } from '#shared/bounds.ts';
import { indexById } from '#shared/collections.ts';
import { type Orders, SETTING_OUT } from '#shared/expedition/party.ts';
import type { Db } from '../../document/connection.ts';
import { expeditions, pins, thingOrders } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { readCharacter } from '../../store/characters.ts';
import { type Expedition, readExpedition, readFrozen, readMembers } from '../../store/expeditions.ts';
import { enlist, requireSoundParty } from '../../store/members.ts';
import { readSettings } from '../../store/settings.ts';
import { dropLapsedOrders } from './lapsed-orders.ts';

/** "The barrow (2)", or the first number after it that no expedition has. */
function againName(db: Db, name: string): string {
  const taken = new Set(
    db
      .select({ name: expeditions.name })
      .from(expeditions)
      .all()
      .map((row) => row.name),
  );
  const [, stem = name, last = '1'] = /^(.*) \((\d{1,6})\)$/.exec(name) ?? [];
  for (let number = Number(last) + 1; ; number++) {
    const suffix = ` (${number})`;
    const candidate = stem.slice(0, BOUNDS.nameLength - suffix.length) + suffix;
    if (!taken.has(candidate)) return candidate;
  }
}

/**
 * The orders as they were on setting out, by the character's id, since the road unhorses and unhitches.
 * A latecomer has none, nor has anyone whose role has changed.
 */
function firstOrders(db: Db, { id, status }: Expedition): Map<number, Orders> {
  if (status === 'draft') return new Map(readMembers(db, id).map((member) => [member.characterId, member]));
  const { carriers } = readFrozen(db, id).manifest;
  return indexById(carriers.filter((carrier) => carrier.role === readCharacter(db, carrier.id).role));
}

/** A new draft with the same terms, orders and shares, less anyone who has since died or retired. */
export function repeatExpedition(db: Db, { id: oldId }: { id: number }): Done & { id: number } {
  const old = readExpedition(db, oldId);
  const going = new Set(
    readMembers(db, oldId)
      .map(({ characterId }) => characterId)
      .filter((characterId) => readCharacter(db, characterId).status === 'active'),
  );
  const ordersOf = firstOrders(db, old);
  const ifGoing = (characterId: number | null | undefined): number | null =>
    characterId && going.has(characterId) && ordersOf.has(characterId) ? characterId : null;
  const { id } = db
    .insert(expeditions)
    .values({
      ...old,
      id: undefined,
      status: 'draft',
      days: old.status === 'closed' ? readFrozen(db, oldId).manifest.days : old.days,
      daysPassed: 0,
      ahead: null,
      notes: '',
      date: readSettings(db).date,
      name: againName(db, old.name),
      leaderId: ifGoing(old.leaderId),
    })
    .returning()
    .get();
  for (const characterId of going) {
    const orders = ordersOf.get(characterId);
    enlist(db, id, characterId, {
      ...orders,
      ...SETTING_OUT,
      mountId: ifGoing(orders?.mountId),
      cartId: ifGoing(orders?.cartId),
    });
  }
  const copy = { id: undefined, expeditionId: id };
  for (const row of db.select().from(thingOrders).where(eq(thingOrders.expeditionId, oldId)).all())
    db.insert(thingOrders)
      .values({ ...row, ...copy })
      .run();
  for (const pin of db.select().from(pins).where(eq(pins.expeditionId, oldId)).all())
    if (going.has(pin.characterId))
      db.insert(pins)
        .values({ ...pin, ...copy })
        .run();
  requireSoundParty(db, id);
  dropLapsedOrders(db, id);
  return { id, label: `Repeat ${old.name}` };
}
