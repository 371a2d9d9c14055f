import * as input from '#shared/api/inputs.ts';
import type { Rations } from '#shared/expedition/party.ts';
import { mealsOf } from '#shared/expedition/rations.ts';
import { Refusal } from '#shared/refusal.ts';
import { counted, someOf } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { requireRow } from '../../document/rows.ts';
import type { Done } from '../../session/session.ts';
import { setHealth } from '../../store/characters.ts';
import { updateExpedition } from '../../store/expeditions.ts';
import { type HeldGear, stackOf } from '../../store/gear.ts';
import { placeOf } from '../../store/holders.ts';
import { catalogueItem } from '../../store/items.ts';
import { updateMembers } from '../../store/members.ts';
import { arriving, type Move, moving, newLot } from '../../store/moves.ts';
import { readSettings } from '../../store/settings.ts';
import { idOf, nameOf, Road } from './road.ts';

interface Passing {
  id: number;
  days: number;
  rations: Rations;
  /** Days' food found over those days, by each group's number. */
  foraged?: Record<string, number>;
}

/** Each group eats its own food. A trip that outlasts its plan simply grows longer. */
export function passDays(db: Db, { id, days, rations, foraged = {} }: Passing): Done {
  const road = new Road(db, id);
  const daysPassed = input.days.parse(road.expedition.daysPassed + days);
  const eaten: Move[] = [];
  const hungry: string[] = [];
  for (const [group, party] of Map.groupBy(road.party(), (member) => member.group)) {
    const found = foraged[group] ?? 0;
    const { used, spare, fed } = mealsOf<HeldGear>(
      party,
      { days, rations, foraged: found },
      readSettings(db).weighPacks,
    );
    const bearer = party.find(({ takesShare, state }) => takesShare && state === 'well') ?? party[0];
    if (found > 0 && bearer) {
      const stack = {
        ...newLot(catalogueItem(db, 'food').id, found),
        holderId: placeOf(db, idOf(bearer), 'share'),
      };
      road.record('found', `Foraged food for ${counted(found, 'day')}`, [arriving(stack, stack.holderId)]);
      eaten.push(moving({ ...stack, quantity: found - spare }, null));
    }
    eaten.push(...used.map((gear) => moving(stackOf(gear), null)));
    for (const alike of Map.groupBy(fed, ([, state]) => JSON.stringify(state)).values()) {
      const ids = alike.map(([characterId]) => characterId);
      const { hungryDays, halfFed } = requireRow(alike[0], 'traveller')[1];
      updateMembers(db, id, ids, { halfFed });
      setHealth(db, ids, { hungryDays });
    }
    hungry.push(...party.filter((member) => (fed.get(idOf(member))?.hungryDays ?? 0) > 0).map(nameOf));
  }
  const label = `${days === 1 ? 'A day passes' : `${days} days pass`}${{ full: '', half: ' on half rations', none: ' without food' }[rations]}`;
  road.record('used', hungry.length > 0 ? `${label}; ${someOf(hungry)} went hungry` : label, eaten);
  updateExpedition(db, id, { daysPassed, days: Math.max(road.expedition.days, daysPassed) });
  return { label };
}

export function setLength(db: Db, { id, days }: { id: number; days: number }): Done {
  const road = new Road(db, id);
  if (days < road.expedition.daysPassed)
    throw new Refusal(`${counted(road.expedition.daysPassed, 'day has', 'days have')} passed already.`);
  updateExpedition(db, id, { days });
  const label = `The trip is to last ${counted(days, 'day')}`;
  road.record('road', label);
  return { label };
}
