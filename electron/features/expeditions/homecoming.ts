import { eq } from 'drizzle-orm';
import { sum } from '#shared/collections.ts';
import { eats } from '#shared/expedition/party.ts';
import { isArms } from '#shared/items/item.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Db } from '../../document/connection.ts';
import { requireRow } from '../../document/rows.ts';
import { type EventKind, manifests } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { setHealth } from '../../store/characters.ts';
import {
  type Member,
  readMemberIds,
  readParty,
  requireStatus,
  updateExpedition,
} from '../../store/expeditions.ts';
import { stackOf } from '../../store/gear.ts';
import { placeOf } from '../../store/holders.ts';
import { arriving, becoming, type Entry, type Move, moving, newLot, recordEvent } from '../../store/moves.ts';
import { resolveThing, type ThingInput } from '../../store/resolve-thing.ts';
import { drawFrom, stacksHeldBy } from '../../store/stock.ts';
import { accountOf } from './account.ts';
import { recordDeath } from './death.ts';
import { rowKey } from './homecoming-form.ts';
import { rearmMoves, returnMoves } from './returning.ts';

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
    const { item, condition } = requireRow(gear[0], 'thing');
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

  const finder = requireRow(party[0], 'party').character.id;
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
  setHealth(db, readMemberIds(db, id), { hungryDays: 0 });
  updateExpedition(db, id, { status: 'closed' });
  return { label: `Bring ${name} home` };
}
