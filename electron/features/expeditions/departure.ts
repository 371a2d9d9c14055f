import { mergeQuantities, sum } from '#shared/collections.ts';
import type { GameDate } from '#shared/covenant/calendar.ts';
import { withCombatProfiles } from '#shared/expedition/manifest.ts';
import { isFromStores, type Traveller } from '#shared/expedition/party.ts';
import { shortagesOf } from '#shared/expedition/plan.ts';
import { leftAtHome } from '#shared/expedition/requirements.ts';
import { type Amount, kindOf } from '#shared/items/item.ts';
import { Refusal } from '#shared/refusal.ts';
import { someOf, stackName } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { inserter } from '../../document/rows.ts';
import { manifests, origins } from '../../document/schema.ts';
import type { Planner } from '../../session/planner.ts';
import type { Done } from '../../session/session.ts';
import { requireAtHome } from '../../store/characters.ts';
import {
  type Expedition,
  headingOf,
  type Member,
  readParty,
  requireStatus,
  updateExpedition,
} from '../../store/expeditions.ts';
import { stackOf } from '../../store/gear.ts';
import { mainStore, placeOf } from '../../store/holders.ts';
import { readHoldings } from '../../store/holdings.ts';
import { requireSoundParty } from '../../store/members.ts';
import {
  arriving,
  type LedgerEvent,
  type Move,
  moving,
  newLot,
  recordEvent,
  type Stack,
} from '../../store/moves.ts';
import { partyStacks } from '../../store/party-stock.ts';
import { readDraft } from '../../store/read-draft.ts';
import { countByItem, drawFrom } from '../../store/stock.ts';
import { draftManifest } from './board.ts';
import { requireCrews } from './boats.ts';

type SettingOut = LedgerEvent & { expeditionId: number };

const insertOrigin = inserter(origins);
const idsOf = (party: readonly Traveller[]): number[] => party.map(({ character }) => character.id);

/** Brings into the main store whatever of these amounts the stores lack. */
export function acquireLacking(
  db: Db,
  { id, name }: Expedition,
  party: readonly Traveller[],
  amounts: Amount[],
  date?: GameDate,
): void {
  const stock = countByItem(
    partyStacks(
      db,
      id,
      amounts.map(({ item }) => item.id),
      idsOf(party),
    ),
  );
  const elsewhere = amounts.find(
    ({ item, quantity }) =>
      ['vis', 'device'].includes(kindOf(item)) &&
      quantity > (stock[item.id] ?? 0) &&
      sum(readHoldings(db, { itemIds: [item.id] }), (holding) => holding.quantity) > (stock[item.id] ?? 0),
  );
  // It would be made from nothing, while the real one stays where it is.
  if (elsewhere)
    throw new Refusal(
      `The rest of ${elsewhere.item.name} is not in the stores. Ask for it with Take vis or devices, or leave without it.`,
    );
  const lots = amounts.map(({ item, quantity }) => newLot(item.id, quantity - (stock[item.id] ?? 0)));
  const moves = lots.filter(({ quantity }) => quantity > 0).map((lot) => arriving(lot, mainStore(db).id));
  const trivia = new Set(amounts.filter(({ item }) => item.alwaysInStock).map(({ item }) => item.id));
  const summary = moves.every(({ itemId }) => trivia.has(itemId))
    ? `Drew on what is always in stock for ${name}`
    : `Acquired what ${name} lacked`;
  if (moves.length > 0) recordEvent(db, { kind: 'acquired', summary, date }, moves);
}

export function acquireMissing(db: Db, { id }: { id: number }, planner: Planner): Done {
  const expedition = requireStatus(db, id, 'draft');
  const { party, demand } = planner.now(readDraft(db, expedition));
  acquireLacking(
    db,
    expedition,
    party,
    demand.filter(({ item }) => !item.alwaysInStock),
  );
  return { label: 'Acquire what is missing' };
}

/** Pack-grogs hand in their arms, and everything else the members hold is noted as going with them. */
function lendStandingGear(db: Db, { expeditionId, date }: SettingOut, members: readonly Member[]): void {
  for (const member of members) {
    const { true: left = [], false: taken = [] } = Object.groupBy(
      member.gear,
      (gear) => `${leftAtHome(member, gear)}` as const,
    );
    for (const gear of taken) insertOrigin(db, { ...stackOf(gear), expeditionId });
    if (left.length === 0) continue;
    const summary = `${member.character.name} left arms at home, to go as a pack-grog`;
    recordEvent(
      db,
      { kind: 'laid-up', summary, expeditionId, date },
      left.map((gear) => moving(stackOf(gear), mainStore(db).id)),
    );
  }
}

/** Moves the planned gear from the stores onto the travellers, and returns them with what they really got. */
export function setOut(db: Db, event: SettingOut, planned: readonly Traveller[]): Traveller[] {
  const { expeditionId } = event;
  const ids = new Set(idsOf(planned));
  lendStandingGear(
    db,
    event,
    readParty(db, expeditionId).filter(({ character }) => ids.has(character.id)),
  );

  const wanted = planned.flatMap(({ gear }) => gear.filter(isFromStores).map(({ item }) => item.id));
  const draw = drawFrom(partyStacks(db, expeditionId, wanted, [...ids]));
  const moves: Move[] = [];
  const lent: Stack[] = [];
  const party = planned.map((traveller) => ({
    ...traveller,
    gear: traveller.gear.flatMap((gear) => {
      if (!isFromStores(gear)) return [gear];
      const theirs = draw(
        gear.item.id,
        gear.quantity,
        ({ carrierId }) => carrierId === traveller.character.id,
      );
      const rest = draw(gear.item.id, gear.quantity - sum(theirs, ({ quantity }) => quantity));
      return [...theirs, ...rest].map((stack) => {
        lent.push(stack);
        moves.push(moving(stack, placeOf(db, traveller.character.id, gear.place)));
        return { ...gear, quantity: stack.quantity, ownerId: stack.ownerId };
      });
    }),
  }));
  recordEvent(db, event, moves);
  for (const stack of mergeQuantities(
    lent,
    ({ holderId, itemId, ownerId }) => `${holderId} ${itemId} ${ownerId}`,
  )) {
    insertOrigin(db, { ...stack, expeditionId });
  }
  return party;
}

/** Rechecks the stock and the people, moves the gear and freezes the manifest: all or nothing. */
export function depart(
  db: Db,
  { id, whenShort, ...entry }: { id: number; whenShort?: 'acquire' | 'leave'; date?: GameDate },
  planner: Planner,
): Done {
  const expedition = requireStatus(db, id, 'draft');
  const date = entry.date ?? expedition.date;
  const draft = readDraft(db, expedition);
  requireSoundParty(db, id);
  requireAtHome(db, idsOf(draft.party));
  requireCrews(draft.party);
  const shown = planner.now(draft);

  // Another party may have taken this stock since the planning.
  const short = shortagesOf(shown.demand, draft.stock);
  if (short.length > 0 && !whenShort) {
    const lacking = short.map(({ name, needed, inStock }) => stackName(name, needed - inStock));
    throw new Refusal(`The stores lack ${someOf(lacking)}. Acquire what is missing, or leave without it.`);
  }
  const shortages = whenShort === 'leave' ? short : [];
  const plan =
    shortages.length > 0
      ? planner.now({ ...draft, withinStock: true, previous: shown.sharing.shares })
      : shown;
  acquireLacking(db, expedition, plan.party, plan.demand, date);

  const summary = `${expedition.name} set out`;
  const party = setOut(db, { kind: 'departed', summary, expeditionId: id, date }, plan.party);
  updateExpedition(db, id, { status: 'away', date, days: expedition.days, previous: plan.sharing.shares });
  const heading = headingOf(db, { ...expedition, status: 'away', date }, 1);
  const manifest = { ...draftManifest(heading, draft, { ...plan, party }), shortages };
  db.insert(manifests)
    .values({ id, manifest: withCombatProfiles(manifest, party) })
    .run();
  return { label: `Depart on ${expedition.name}` };
}
