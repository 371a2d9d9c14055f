import { eq } from 'drizzle-orm';
import { Refusal } from '#shared/refusal.ts';
import { listed } from '#shared/words.ts';
import { describeLots } from '../armory/actions.ts';
import { closeStore, placeOf, requireStore } from '../armory/holders.ts';
import { resolveThing } from '../armory/loot.ts';
import { arriving, moving, newLot, type Stack } from '../armory/moves.ts';
import { readStacks } from '../armory/stock.ts';
import type { Db } from '../document/connection.ts';
import { present } from '../document/rows.ts';
import { balances } from '../document/schema.ts';
import { layLow, recordDeath } from '../expeditions/death.ts';
import { updateMembers } from '../expeditions/members.ts';
import { stackOf } from '../roster/gear.ts';
import type { Done } from '../session.ts';
import { admit } from './groups.ts';
import { type Loose, type Repacking, repack } from './repack.ts';
import { idOf, nameOf, Road } from './road.ts';
import { leaveInCache } from './things.ts';

/** A turn of events that calls for packing again. */
export type Turn =
  | { kind: 'fall'; characterId: number; dead: boolean; bearerIds: number[]; gear: 'share' | 'stay' | 'lost' }
  | { kind: 'loot'; line: string; group: number }
  | { kind: 'fetch'; cacheId: number; group: number }
  | { kind: 'join'; characterId: number; group: number }
  | { kind: 'repack'; group: number };

export interface Aftermath {
  label: string;
  group: number;
  /** Loot, or what is in a cache. */
  ground: Stack[];
  strippedIds: number[];
}

function fall(
  road: Road,
  { characterId, dead, bearerIds, gear }: Extract<Turn, { kind: 'fall' }>,
): Aftermath {
  const { db, expedition } = road;
  const fallen = road.member(characterId);
  const bearers = road.members([...new Set(bearerIds)]);
  // Only the well can bear, so nobody comes to carry themselves, even through another.
  const unfit = bearers.find(
    (bearer) =>
      idOf(bearer) === characterId ||
      bearer.state !== 'well' ||
      bearer.group !== fallen.group ||
      bearer.mountId !== null,
  );
  if (unfit)
    throw new Refusal(
      `${nameOf(unfit)} cannot carry ${nameOf(fallen)}: a bearer must be with them, and on their own feet.`,
    );
  if (dead) recordDeath(db, road.when, characterId);
  else if (fallen.state !== 'dead') layLow(db, expedition.id, characterId, 'fallen');
  updateMembers(db, expedition.id, [characterId], { bearerIds: bearers.map(idOf) });

  const label = `${nameOf(fallen)} ${dead ? 'is lost' : 'falls'}`;
  if (!dead || bearers.length > 0)
    road.record(
      'road',
      bearers.length > 0 ? `${nameOf(fallen)} is carried by ${listed(bearers.map(nameOf))}` : label,
      [],
      characterId,
    );
  if (gear === 'lost' && fallen.gear.length > 0)
    road.record(
      'lost',
      `${nameOf(fallen)}'s gear was lost`,
      fallen.gear.map((thing) => moving(stackOf(thing), null)),
    );
  return { label, group: fallen.group, ground: [], strippedIds: gear === 'share' ? [characterId] : [] };
}

function happen(road: Road, turn: Turn): Aftermath {
  if (turn.kind === 'fall') return fall(road, turn);
  const { db } = road;
  const calm = { group: turn.group, ground: [], strippedIds: [] };
  if (turn.kind === 'join') return { ...calm, label: admit(road, turn.characterId, turn.group) };
  const finder = present(road.party(turn.group)[0], 'group');
  if (turn.kind === 'repack') return { ...calm, label: 'Share out the gear again' };
  if (turn.kind === 'fetch') {
    const { name, kind } = requireStore(db, turn.cacheId);
    if (kind !== 'cache') throw new Refusal(`${name} is at home, out of the party's reach.`);
    return { ...calm, label: `Fetch ${name}`, ground: readStacks(db, eq(balances.holderId, turn.cacheId)) };
  }
  const { item, quantity } = resolveThing(db, { line: turn.line });
  // What nobody can carry passes through the finder's hands on its way to a cache.
  const loot = { ...newLot(item.id, quantity), holderId: placeOf(db, idOf(finder), 'share') };
  return { ...calm, label: `Take ${describeLots(db, [loot])}`, ground: [loot] };
}

/** Lets it happen, and makes the hand-overs unless the storyguide declines them. What nobody can carry is cached. */
export function unfold(road: Road, turn: Turn, handOvers: boolean): Aftermath & Repacking {
  const aftermath = happen(road, turn);
  const { ground, group, strippedIds, label } = aftermath;
  const untouched = { handed: [], left: ground.map((stack): Loose => ({ ...stack, from: null })) };
  const { handed, left } = handOvers ? repack(road, group, ground, strippedIds) : untouched;

  const fromGround = handed.filter(({ stack }) => !stack.from);
  const leftBehind = turn.kind === 'fetch' ? left.filter(({ from }) => from) : left;
  if (turn.kind === 'loot') {
    const unclaimed = left.filter(({ from }) => !from).map((stack) => arriving(stack, stack.holderId));
    road.record('found', `Found ${describeLots(road.db, ground)}`, [
      ...fromGround.map(({ stack, toId }) => arriving(stack, toId)),
      ...unclaimed,
    ]);
  } else if (fromGround.length > 0) {
    road.record(
      'found',
      label,
      fromGround.map(({ stack, toId }) => moving(stack, toId)),
    );
  }
  const passed = handed.filter(({ stack }) => stack.from);
  if (passed.length > 0)
    road.record(
      'road',
      'The gear was shared out again',
      passed.map(({ stack, toId }) => moving(stack, toId)),
    );
  if (leftBehind.length > 0) leaveInCache(road, leftBehind);
  if (turn.kind === 'fetch' && left.length === 0) closeStore(road.db, { id: turn.cacheId });
  return { ...aftermath, handed, left };
}

export function takeTurn(
  db: Db,
  { id, turn, handOvers }: { id: number; turn: Turn; handOvers: boolean },
): Done {
  return { label: unfold(new Road(db, id), turn, handOvers).label };
}

export function recover(db: Db, { id, characterId }: { id: number; characterId: number }): Done {
  const road = new Road(db, id);
  const member = road.member(characterId);
  if (member.state !== 'fallen') throw new Refusal(`${nameOf(member)} has not fallen.`);
  updateMembers(db, id, [characterId], { state: 'well', bearerIds: [] });
  const label = `${nameOf(member)} is up again`;
  road.record('road', label, [], characterId);
  return { label };
}
