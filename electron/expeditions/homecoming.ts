import { eq } from 'drizzle-orm';
import { isPerson, isStanding } from '#shared/character.ts';
import { mergeQuantities, sum } from '#shared/collections.ts';
import type { AccountLine } from '#shared/expedition/account.ts';
import { eats } from '#shared/expedition/party.ts';
import { type Condition, isArms } from '#shared/item.ts';
import { Refusal } from '#shared/refusal.ts';
import { byName } from '#shared/words.ts';
import { placeOf } from '../armory/holders.ts';
import { resolveThing, type ThingInput } from '../armory/loot.ts';
import { arriving, becoming, type Entry, type Move, moving, newLot, recordEvent } from '../armory/moves.ts';
import { drawFrom, stacksHeldBy } from '../armory/stock.ts';
import type { Db } from '../document/connection.ts';
import { present } from '../document/rows.ts';
import { type EventKind, manifests } from '../document/schema.ts';
import { type HeldGear, stackOf } from '../roster/gear.ts';
import type { Done } from '../session.ts';
import { accountOf } from './account.ts';
import { recordDeath } from './death.ts';
import { type Expedition, type Member, readParty, requireStatus, updateExpedition } from './records.ts';
import { rearmMoves, returnMoves } from './returning.ts';

/** Standing gear is listed by who has it. The rest is pooled, as on the printed manifest. */
const rowKey = ({ place, holderId, item, condition, ownerId }: HeldGear): string =>
  `${isStanding(place) ? holderId : 'party'} ${item.id} ${condition} ${ownerId}`;

export interface HomecomingRow {
  key: string;
  name: string;
  quantity: number;
  condition: Condition;
  /** Whose standing gear it is; null for packs and shared gear. */
  holder: string | null;
  /** Provisions for the days that were not played out at the table. */
  likelyUsed: number;
}

function dailyUse({ days, daysPassed, water, fodder }: Expedition, party: Member[]): Record<string, number> {
  const left = Math.max(0, days - daysPassed);
  const people = party.filter(eats).length;
  const beasts = party.filter(
    ({ character, state }) => character.role === 'beast' && state !== 'dead',
  ).length;
  return { food: left * people, water: water ? left * people : 0, fodder: fodder ? left * beasts : 0 };
}

export interface Homecoming {
  rows: HomecomingRow[];
  party: { id: number; name: string; dead: boolean; person: boolean; hasGear: boolean }[];
  /** What has already been entered at the table. */
  account: AccountLine[];
}

export function readHomecoming(db: Db, { id }: { id: number }): Homecoming {
  const party = readParty(db, id);
  const toUse = dailyUse(requireStatus(db, id, 'away'), party);
  const held = party.flatMap(({ character, gear }) =>
    gear.map((thing) => ({ ...thing, holder: character.name })),
  );
  const rows = mergeQuantities(held, rowKey).map((thing): HomecomingRow => {
    const { item, quantity, condition, place, holder } = thing;
    const staple = isStanding(place) ? '' : (item.key ?? '');
    const likelyUsed = Math.min(quantity, toUse[staple] ?? 0);
    toUse[staple] = (toUse[staple] ?? 0) - likelyUsed;
    return {
      key: rowKey(thing),
      name: item.name,
      quantity,
      condition,
      holder: isStanding(place) ? holder : null,
      likelyUsed,
    };
  });
  return {
    rows: rows.sort(byName),
    party: party.map(({ character, state, gear }) => ({
      id: character.id,
      name: character.name,
      dead: state === 'dead',
      person: isPerson(character),
      hasGear: gear.length > 0,
    })),
    account: accountOf(db, id),
  };
}

interface Exception {
  key: string;
  used?: number;
  lost?: number;
  damaged?: number;
  kept?: number;
  keeperId?: number;
}

interface Return extends Entry {
  id: number;
  exceptions: Exception[];
  found: ThingInput[];
  dead: { characterId: number; gear: 'recovered' | 'lost' }[];
}

type Fates = Record<'used' | 'lost' | 'damaged' | 'given', Move[]>;

function fatesOf(db: Db, party: Member[], exceptions: Exception[], forsaken: number[]): Fates {
  const fates: Fates = { used: [], lost: [], damaged: [], given: [] };
  // Losses are taken from gear that is lost anyway before anyone else's, so that none is counted twice.
  const forsakenFirst = party.toSorted(
    (a, b) => Number(forsaken.includes(b.character.id)) - Number(forsaken.includes(a.character.id)),
  );
  const rows = Map.groupBy(
    forsakenFirst.flatMap(({ gear }) => gear),
    rowKey,
  );
  for (const { key, used = 0, lost = 0, damaged = 0, kept = 0, keeperId } of exceptions) {
    const gear = rows.get(key) ?? [];
    rows.delete(key);
    const { item, condition } = present(gear[0], 'thing');
    const [marked, there] = [used + lost + damaged + kept, sum(gear, ({ quantity }) => quantity)];
    if (marked > there)
      throw new Refusal(`The party has ${there} of ${item.name}, but ${marked} are marked.`);
    if (damaged > 0 && condition === 'damaged') throw new Refusal(`That ${item.name} is damaged already.`);
    const draw = drawFrom(gear.map(stackOf));
    fates.lost.push(...draw(item.id, lost).map((stack) => moving(stack, null)));
    fates.used.push(...draw(item.id, used).map((stack) => moving(stack, null)));
    fates.damaged.push(
      ...draw(item.id, damaged).flatMap((stack) => becoming(stack, { condition: 'damaged' })),
    );
    if (kept === 0) continue;
    const keeper = party.find((member) => member.character.id === keeperId && eats(member))?.character;
    if (!keeper) throw new Refusal(`Say who keeps ${item.name}: someone living, of this party.`);
    const place = placeOf(db, keeper.id, isArms(item) ? 'worn' : 'pouch');
    fates.given.push(
      ...draw(item.id, kept).flatMap((stack) => becoming(stack, { ownerId: keeper.id }, place)),
    );
  }
  return fates;
}

/** Everything is taken to be back but for the exceptions. */
export function comeHome(db: Db, { id, exceptions, found, dead, ...entry }: Return): Done {
  const { name } = requireStatus(db, id, 'away');
  const record = (kind: EventKind, summary: string, moves: Move[]): void => {
    if (moves.length > 0) recordEvent(db, { kind, summary, expeditionId: id, date: entry.date }, moves);
  };
  for (const { characterId } of dead) recordDeath(db, { expeditionId: id, date: entry.date }, characterId);

  const party = readParty(db, id);
  const forsaken = dead.filter(({ gear }) => gear === 'lost').map(({ characterId }) => characterId);
  const fates = fatesOf(db, party, exceptions, forsaken);
  record('used', `Used up on ${name}`, fates.used);
  record('lost', `Lost on ${name}`, fates.lost);
  record('damaged', `Damaged on ${name}`, fates.damaged);
  record('given', `Kept as their own after ${name}`, fates.given);
  record(
    'lost',
    `Left with the dead on ${name}`,
    stacksHeldBy(db, forsaken).map((stack) => moving(stack, null)),
  );

  const finder = present(party[0], 'party').character.id;
  const loot = found.map((thing) => resolveThing(db, thing));
  record(
    'found',
    `Found on ${name}`,
    loot.map(({ item, quantity }) => arriving(newLot(item.id, quantity), placeOf(db, finder, 'share'))),
  );

  db.update(manifests)
    .set({ account: accountOf(db, id) })
    .where(eq(manifests.id, id))
    .run();
  recordEvent(
    db,
    { ...entry, kind: 'came-home', summary: `${name} came home`, expeditionId: id },
    returnMoves(db, id),
  );
  record('issued', 'The pack-grogs took up their arms again', rearmMoves(db, id));
  updateExpedition(db, id, { status: 'closed' });
  return { label: `Bring ${name} home` };
}
