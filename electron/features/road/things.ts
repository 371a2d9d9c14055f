import { isPerson } from '#shared/characters/character.ts';
import { dropsWithPack } from '#shared/expedition/party.ts';
import { Refusal } from '#shared/refusal.ts';
import { someOf } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import type { Done } from '../../session/session.ts';
import { stackOf } from '../../store/gear.ts';
import { addStore, findStore, placeOf } from '../../store/holders.ts';
import { updateMembers } from '../../store/members.ts';
import { moving, type Stack } from '../../store/moves.ts';
import { describeLots } from '../../store/stock.ts';
import { effectOf } from '../armory/actions.ts';
import { type Held, idOf, nameOf, Road } from './road.ts';

/** Named for the day, and apart from any other, so that each can be fetched by itself. */
function newCacheName(road: Road): string {
  const stem = `Cache of ${road.expedition.name}, day ${road.when.day}`;
  let name = stem;
  for (let number = 2; findStore(road.db, name); number++) name = `${stem} (${number})`;
  return name;
}

/** Leaves things in the cache of that name, which is made if need be. */
export function leaveInCache(road: Road, stacks: readonly Stack[], name = newCacheName(road)): void {
  const known = findStore(road.db, name);
  if (known?.kind === 'store')
    throw new Refusal(`${known.name} is a store at home. Give the cache another name.`);
  const cacheId = known?.id ?? addStore(road.db, 'cache', name);
  road.record(
    'cached',
    `Left ${describeLots(road.db, stacks)} in ${name}`,
    stacks.map((stack) => moving(stack, cacheId)),
  );
}

/** The storyguide's word stands, whatever it does to the Load. */
export function handOver(
  db: Db,
  { id, held, toId, worn }: { id: number; held: Held; toId: number; worn?: boolean },
): Done {
  const road = new Road(db, id);
  const [from = '', to = ''] = road.members([held.characterId, toId]).map(nameOf);
  const stack = road.stackOf(held);
  const destination = placeOf(db, toId, worn ? 'worn' : 'share');
  if (destination === stack.holderId) throw new Refusal('It is there already.');
  const what = describeLots(db, [stack]);
  const label =
    held.characterId === toId
      ? `${to} ${worn ? 'wears' : 'stows'} ${what}`
      : `${from} gives ${what} to ${to}`;
  road.record('road', label, [moving(stack, destination)]);
  return { label };
}

export type Mishap = 'use' | 'write-off' | 'damage' | 'repair';

const VERBS: Record<Mishap, string> = {
  use: 'uses up',
  'write-off': 'loses',
  damage: 'breaks',
  repair: 'mends',
};

export function recordMishap(db: Db, { id, held, kind }: { id: number; held: Held; kind: Mishap }): Done {
  const road = new Road(db, id);
  const stack = road.stackOf(held);
  const effect = effectOf(db, { kind }, [stack]);
  const label = `${nameOf(road.member(held.characterId))} ${VERBS[kind]} ${describeLots(db, [stack])}`;
  road.record(effect.kind, label, [effect.moves(stack)].flat());
  return { label };
}

export function cacheThings(db: Db, { id, held, name }: { id: number; held: Held[]; name?: string }): Done {
  const road = new Road(db, id);
  const stacks = held.map((one) => road.stackOf(one));
  leaveInCache(road, stacks, name || undefined);
  return { label: `Cache ${describeLots(db, stacks)}` };
}

/** For those named, or for all. Beasts stay laden, and a rider's pack is on the mount. */
export function setPacks(
  db: Db,
  { id, down, characterIds }: { id: number; down: boolean; characterIds?: number[] },
): Done {
  const road = new Road(db, id);
  const who = (characterIds ? road.members(characterIds) : road.party()).filter(
    ({ character, state, packsDown, mountId }) =>
      isPerson(character) && state === 'well' && packsDown !== down && (mountId === null || !down),
  );
  if (who.length === 0)
    throw new Refusal(down ? 'Nobody there has a pack on their own back.' : 'No packs are down.');
  updateMembers(db, id, who.map(idOf), { packsDown: down });
  const label = `Packs ${down ? 'down' : 'up'}${characterIds ? ` for ${someOf(who.map(nameOf))}` : ''}`;
  road.record('road', label, [], characterIds?.[0]);
  return { label };
}

/** Whatever is lying on the ground is lost, or left where it can be fetched. */
export function abandonPacks(
  db: Db,
  { id, characterIds, cache }: { id: number; characterIds?: number[]; cache: boolean },
): Done {
  const road = new Road(db, id);
  const who = (characterIds ? road.members(characterIds) : road.party()).filter(({ packsDown }) => packsDown);
  const stacks = who.flatMap(({ gear }) => gear.filter(({ place }) => dropsWithPack(place))).map(stackOf);
  if (stacks.length === 0) throw new Refusal('No packs are down.');
  if (cache) leaveInCache(road, stacks);
  else
    road.record(
      'lost',
      `The packs of ${someOf(who.map(nameOf))} were abandoned`,
      stacks.map((stack) => moving(stack, null)),
    );
  updateMembers(db, id, who.map(idOf), { packsDown: false });
  return { label: cache ? 'Hide the packs' : 'Abandon the packs' };
}
