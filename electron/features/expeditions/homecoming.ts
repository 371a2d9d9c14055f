import { eq } from 'drizzle-orm';
import { sum } from '#shared/collections.ts';
import { formatDate } from '#shared/covenant/calendar.ts';
import { likelyDays } from '#shared/expedition/homecoming.ts';
import { eats } from '#shared/expedition/party.ts';
import { isArms } from '#shared/items/item.ts';
import { Refusal } from '#shared/refusal.ts';
import { counted } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { requireRow } from '../../document/rows.ts';
import { type EventKind, manifests } from '../../document/schema.ts';
import type { Done } from '../../session/session.ts';
import { setHealth } from '../../store/characters.ts';
import {
  dateOnRoad,
  latestDateOf,
  type Member,
  readMemberIds,
  readParty,
  requireStatus,
  updateExpedition,
} from '../../store/expeditions.ts';
import { stackOf } from '../../store/gear.ts';
import { placeOf } from '../../store/holders.ts';
import { inheritFromTheDead } from '../../store/inheritance.ts';
import { arriving, becoming, type Entry, type Move, moving, newLot, recordEvent } from '../../store/moves.ts';
import { resolveThing, type ThingInput } from '../../store/resolve-thing.ts';
import { drawFrom, stacksHeldBy } from '../../store/stock.ts';
import { accountOf } from './account.ts';
import { recordDeaths } from './death.ts';
import { gearOfParty, type PartyGear, rowKey } from './homecoming-form.ts';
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
  /** How long the party was really away. */
  days?: number;
  exceptions: Exception[];
  found: ThingInput[];
  dead: { characterId: number; gear: 'recovered' | 'lost' }[];
}

type Fates = Record<'used' | 'lost' | 'damaged' | 'given', Move[]>;

/** What is marked is drawn from the gear that came back, and only then from what is written off with the dead. */
function fatesOf(db: Db, party: Member[], exceptions: Exception[], forsaken: Set<number>): Fates {
  const fates: Fates = { used: [], lost: [], damaged: [], given: [] };
  const isForsaken = ({ characterId }: PartyGear): boolean => forsaken.has(characterId);
  const rows = Map.groupBy(
    gearOfParty(party).sort((a, b) => Number(isForsaken(a)) - Number(isForsaken(b))),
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
    const back = sum(gear, (one) => (isForsaken(one) ? 0 : one.quantity));
    if (damaged > back) {
      throw new Refusal(
        `Only ${back} of ${item.name} can come back damaged, not ${damaged}: the rest is written off with the dead.`,
      );
    }
    const draw = drawFrom(gear.map(stackOf));
    fates.damaged.push(
      ...draw(item.id, damaged).flatMap((stack) => becoming(stack, { condition: 'damaged' })),
    );
    if (kept > 0) {
      const keeper = party.find((member) => member.character.id === keeperId && eats(member))?.character;
      if (!keeper) throw new Refusal(`Say who keeps ${item.name}: someone living, of this party.`);
      const place = placeOf(db, keeper.id, isArms(item) ? 'worn' : 'pouch');
      fates.given.push(
        ...draw(item.id, kept).flatMap((stack) => becoming(stack, { ownerId: keeper.id }, place)),
      );
    }
    fates.lost.push(...draw(item.id, lost).map((stack) => moving(stack, null)));
    fates.used.push(...draw(item.id, used).map((stack) => moving(stack, null)));
  }
  return fates;
}

/** Everything is taken to be back but for the exceptions. */
export function comeHome(db: Db, { id, exceptions, found, dead, note, ...when }: Return): Done {
  const expedition = requireStatus(db, id, 'away');
  const { name, daysPassed } = expedition;
  const { date = dateOnRoad(db, expedition), days = likelyDays(expedition) } = when;
  const latest = latestDateOf(db, expedition);
  if (date < latest)
    throw new Refusal(
      `${name} was on the road in ${formatDate(latest)}, so it cannot come home in ${formatDate(date)}.`,
    );
  if (days < daysPassed) throw new Refusal(`${counted(daysPassed, 'day has', 'days have')} passed already.`);
  const record = (kind: EventKind, summary: string, moves: Move[]): void => {
    if (moves.length > 0) recordEvent(db, { kind, summary, expeditionId: id, date }, moves);
  };
  recordDeaths(
    db,
    { expeditionId: id, date },
    dead.map(({ characterId }) => characterId),
  );

  const party = readParty(db, id);
  const forsaken = dead.filter(({ gear }) => gear === 'lost').map(({ characterId }) => characterId);
  const fates = fatesOf(db, party, exceptions, new Set(forsaken));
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
    { note, date, kind: 'came-home', summary: `${name} came home`, expeditionId: id },
    returnMoves(db, id),
  );
  record('issued', 'The pack-grogs took up their arms again', rearmMoves(db, id));
  setHealth(db, readMemberIds(db, id), { hungryDays: 0 });
  updateExpedition(db, id, { status: 'closed', days });
  inheritFromTheDead(db, { date });
  return { label: `Bring ${name} home` };
}
