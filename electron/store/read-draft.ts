import { eq } from 'drizzle-orm';
import type { Draft, Staples, ThingOrders } from '#shared/expedition/draft.ts';
import type { Traveller } from '#shared/expedition/party.ts';
import type { Db } from '../document/connection.ts';
import { pins, thingOrders } from '../document/schema.ts';
import { type Expedition, readParty, standingGear } from './expeditions.ts';
import { catalogueItem, readItem } from './items.ts';
import { itemIdsOf, readLiberGregis } from './kits.ts';
import { partyStacks } from './party-stock.ts';
import { readSettings } from './settings.ts';
import { countByItem } from './stock.ts';

export const readStaples = (db: Db): Staples => ({
  food: catalogueItem(db, 'food'),
  wine: catalogueItem(db, 'wine'),
  water: catalogueItem(db, 'water'),
  fodder: catalogueItem(db, 'fodder'),
});

export function readThingOrders(db: Db, expeditionId: number): ThingOrders[] {
  const pinsOf = Map.groupBy(
    db.select().from(pins).where(eq(pins.expeditionId, expeditionId)).all(),
    (pin) => pin.itemId,
  );
  const orders = db.select().from(thingOrders).where(eq(thingOrders.expeditionId, expeditionId)).all();
  const ordersOf = new Map(orders.map((row) => [row.itemId, row]));
  return [...new Set([...ordersOf.keys(), ...pinsOf.keys()])].map((itemId) => {
    const { cargo = 0, staysHome = false, only = null, spread = null } = ordersOf.get(itemId) ?? {};
    const itemPins = (pinsOf.get(itemId) ?? []).map(({ characterId, quantity, worn }) => ({
      characterId,
      quantity,
      worn,
    }));
    return { item: readItem(db, itemId), cargo, staysHome, only, spread, pins: itemPins };
  });
}

type Terms = Pick<Draft, 'days'> & { id?: number } & Partial<
    Pick<Draft, 'foodDays' | 'wine' | 'water' | 'fodder' | 'previous'>
  >;

/** A draft for any party, saved or not. */
export function draftFor(db: Db, party: Traveller[], terms: Terms, things: ThingOrders[] = []): Draft {
  const { days, foodDays = null, wine = false, water = false, fodder = false, previous = null } = terms;
  const [kits, staples] = [readLiberGregis(db), readStaples(db)];
  const itemIds = [
    ...itemIdsOf([...kits.pack, ...kits.shared]),
    ...Object.values(staples).map((item) => item.id),
    ...things.map(({ item }) => item.id),
  ];
  const stock = countByItem(
    partyStacks(
      db,
      terms.id,
      itemIds,
      party.map(({ character }) => character.id),
    ),
  );
  return {
    settings: readSettings(db),
    party,
    days,
    foodDays,
    wine,
    water,
    fodder,
    kits,
    staples,
    things,
    stock,
    previous,
  };
}

export const readDraft = (db: Db, expedition: Expedition): Draft =>
  draftFor(
    db,
    readParty(db, expedition.id).map((member) => ({ ...member, gear: standingGear(member.gear) })),
    expedition,
    readThingOrders(db, expedition.id),
  );
