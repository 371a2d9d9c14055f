import * as input from '#shared/api/inputs.ts';
import { freshSeed } from '#shared/dice/roller.ts';
import type { Rations } from '#shared/expedition/party.ts';
import { mealsOf } from '#shared/expedition/rations.ts';
import type { Going } from '#shared/recovery/passing-time.ts';
import { Refusal } from '#shared/refusal.ts';
import { wayAfterDays } from '#shared/road/marching.ts';
import { againstHanding } from '#shared/road/permits.ts';
import { counted, someOf } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { requireRow } from '../../document/rows.ts';
import type { Done } from '../../session/session.ts';
import { setHealth } from '../../store/characters.ts';
import { updateExpedition, wayAhead } from '../../store/expeditions.ts';
import { type HeldGear, stackOf } from '../../store/gear.ts';
import type { DiceInput, RollsMade } from '../../store/health.ts';
import { placeOf } from '../../store/holders.ts';
import { catalogueItem } from '../../store/items.ts';
import { arriving, type Move, moving, newLot } from '../../store/moves.ts';
import { readSettings } from '../../store/settings.ts';
import { leaveTheDead } from './caches.ts';
import { endure } from './enduring.ts';
import { followHealth } from './falling.ts';
import { idOf, nameOf, Road } from './road.ts';
import { dropLapsedRoadOrders } from './standing-orders.ts';

export interface Passing extends Partial<DiceInput> {
  id: number;
  days: number;
  /** For these days only: for all, or by each group's number. A group that is not named keeps to its own. */
  rations?: Rations | Record<string, Rations>;
  /** Days' food found over those days, by each group's number. */
  foraged?: Record<string, number>;
  going?: Going;
  /** There is no water but what they carry. Unsaid, it is so if the expedition set out with water. */
  dry?: boolean;
  /** What magic adds to each Recovery roll. */
  magic?: number;
}

const ON_RATIONS: Record<Rations, string> = { full: '', half: ' on half rations', none: ' without food' };

const GOING: Record<Going, string> = { march: '', hurry: ' in haste', camp: ' in camp' };

/** The party takes up its packs and moves on. Each group eats its own food. A trip that outlasts its plan grows longer. */
export function passDays(db: Db, passing: Passing): Done & { rolls: RollsMade[] } {
  const { id, days, rations: ordered = {}, foraged = {}, going = 'march', seed = freshSeed() } = passing;
  const road = new Road(db, id);
  const { dry = road.expedition.water } = passing;
  const daysPassed = input.days.parse(road.expedition.daysPassed + days);
  leaveTheDead(road);
  const everyone = road.party();
  road.update(everyone.filter(({ packsDown }) => packsDown).map(idOf), { packsDown: false });
  const eaten: Move[] = [];
  const served = new Set<Rations>();
  const [hungry, thirsty]: [string[], string[]] = [[], []];
  const ahead = { ...road.expedition.ahead };
  const rolls: RollsMade[] = [];
  for (const [group, party] of Map.groupBy(everyone, (member) => member.group)) {
    const found = foraged[group] ?? 0;
    const rations = (typeof ordered === 'string' ? ordered : ordered[group]) ?? party[0]?.rations ?? 'full';
    served.add(rations);
    const { used, spare, fed } = mealsOf<HeldGear>(
      party,
      { days, rations, foraged: found, dry },
      readSettings(db).weighPacks,
    );
    const able = found > 0 ? party.filter((one) => againstHanding(one, one, party) === null) : [];
    const bearer = able.find(({ takesShare }) => takesShare) ?? able[0];
    if (found > 0 && !bearer) throw new Refusal('Nobody of that group is on their feet to forage.');
    if (bearer) {
      const stack = {
        ...newLot(catalogueItem(db, 'food').id, found),
        holderId: placeOf(db, idOf(bearer), 'share'),
      };
      road.record('found', `Foraged food for ${counted(found, 'day')}`, [arriving(stack, stack.holderId)]);
      eaten.push(moving({ ...stack, quantity: found - spare }, null));
    }
    eaten.push(...used.map((gear) => moving(stackOf(gear), null)));
    const endured = endure(road, party, fed, { ...passing, going, seed });
    rolls.push(...endured.rolls);
    const way = wayAhead(road.expedition, group);
    if (way)
      ahead[group] = wayAfterDays(
        way,
        party,
        { days, going, mornings: endured.mornings },
        readSettings(db).weighPacks,
      );
    const states = [...fed].map(([characterId, { halfFed, hunger, thirst }]) => ({
      characterId,
      state: { halfFed, hungryDays: hunger.at(-1) ?? 0, thirstyDays: thirst.at(-1) ?? 0 },
    }));
    for (const alike of Map.groupBy(states, ({ state }) => JSON.stringify(state)).values()) {
      const ids = alike.map(({ characterId }) => characterId);
      const { hungryDays, ...state } = requireRow(alike[0], 'traveller').state;
      road.update(ids, state);
      setHealth(db, ids, { hungryDays });
    }
    hungry.push(...party.filter((member) => fed.get(idOf(member))?.hunger.at(-1)).map(nameOf));
    thirsty.push(...party.filter((member) => fed.get(idOf(member))?.thirst.at(-1)).map(nameOf));
  }
  const label = `${days === 1 ? 'A day passes' : `${days} days pass`}${GOING[going]}${served.size > 1 ? ', with some on short rations' : ON_RATIONS[[...served][0] ?? 'full']}`;
  const lacks = Object.entries({ hungry, thirsty }).map(([how, who]) =>
    who.length > 0 ? `; ${someOf(who)} went ${how}` : '',
  );
  road.record('used', label + lacks.join(''), eaten);
  followHealth(road, everyone);
  dropLapsedRoadOrders(road);
  updateExpedition(db, id, {
    daysPassed,
    days: Math.max(road.expedition.days, daysPassed),
    ...(road.expedition.journey && { ahead }),
  });
  return { label, rolls };
}

export function setRations(
  db: Db,
  { id, group, rations }: { id: number; group: number; rations: Rations },
): Done {
  const road = new Road(db, id);
  const party = road.party(group);
  requireRow(party[0], 'group');
  road.update(party.map(idOf), { rations });
  const who = party.length < road.party().length ? someOf(party.map(nameOf)) : 'The party';
  const label = `${who} will go${ON_RATIONS[rations] || ' on full rations'}`;
  road.record('road', label);
  return { label };
}

export function setLength(db: Db, { id, days }: { id: number; days: number }): Done {
  const road = new Road(db, id);
  if (days < road.expedition.daysPassed)
    throw new Refusal(`${counted(road.expedition.daysPassed, 'day has', 'days have')} passed already.`);
  updateExpedition(db, id, { days, journey: null, ahead: null });
  const label = `The trip is to last ${counted(days, 'day')}`;
  road.record('road', label);
  return { label };
}
