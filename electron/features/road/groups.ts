import { mergeQuantities } from '#shared/collections.ts';
import { bearersOf } from '#shared/expedition/loading.ts';
import { freshGear } from '#shared/expedition/party.ts';
import { packedGear, requirementsOf } from '#shared/expedition/requirements.ts';
import { Refusal } from '#shared/refusal.ts';
import { someOf } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import type { Done } from '../../session/session.ts';
import { requireAtHome } from '../../store/characters.ts';
import { type Member, wayAhead } from '../../store/expeditions.ts';
import { enlist } from '../../store/members.ts';
import { draftFor } from '../../store/read-draft.ts';
import { boardNewcomers } from '../expeditions/boats.ts';
import { acquireLacking, setOut } from '../expeditions/departure.ts';
import { setWayAhead } from '../expeditions/journey.ts';
import { idOf, nameOf, Road } from './road.ts';

/** A mount goes with its rider, a cart with its crew, and a body or a haul with its bearers. */
function withTheirs(party: Member[], ids: number[]): Member[] {
  const ties = party.flatMap((member) =>
    [
      ...bearersOf(member),
      ...(member.cartId ? [member.cartId] : []),
      ...(member.haul?.hands ?? []).map(({ id }) => id),
    ].map((other) => [idOf(member), other]),
  );
  const going = new Set(ids);
  // A set visits what is added to it along the way.
  for (const id of going) for (const other of ties.filter((tie) => tie.includes(id)).flat()) going.add(other);
  return party.filter((member) => going.has(idOf(member)));
}

/** Gear follows its carriers. */
export function split(db: Db, { id, characterIds }: { id: number; characterIds: number[] }): Done {
  const road = new Road(db, id);
  const party = road.party();
  const leaving = withTheirs(party, road.members(characterIds).map(idOf));
  if (new Set(leaving.map(({ group }) => group)).size > 1)
    throw new Refusal('Those are in different groups already. Let them rejoin first.');
  if (party.every((member) => member.group !== leaving[0]?.group || leaving.includes(member))) {
    throw new Refusal('That is the whole party. Choose only those who go another way.');
  }
  const group = Math.max(...party.map((member) => member.group)) + 1;
  road.update(leaving.map(idOf), { group });
  setWayAhead(db, road.expedition, group, wayAhead(road.expedition, leaving[0]?.group ?? 0));
  road.record('road', `${someOf(leaving.map(nameOf))} went another way`);
  return { label: 'Split the party' };
}

export function rejoin(db: Db, { id, group }: { id: number; group: number }): Done {
  const road = new Road(db, id);
  const returning = road.party(group);
  if (group === 0 || returning.length === 0) throw new Refusal('They are with the main party already.');
  const [main] = road.party(0);
  road.update(returning.map(idOf), { group: 0, ...(main && { rations: main.rations }) });
  road.record('road', `${someOf(returning.map(nameOf))} rejoined the party`);
  return { label: 'Rejoin the party' };
}

/** A latecomer brings a pack, and what they alone will need for the days that are left. */
export function admit(road: Road, characterId: number, group: number): string {
  const { db, expedition } = road;
  requireAtHome(db, [characterId]);
  enlist(db, expedition.id, characterId, { group, rations: road.party(group)[0]?.rations ?? 'full' });
  const draft = draftFor(db, [road.member(characterId)], {
    ...expedition,
    foodDays: null,
    days: Math.max(1, expedition.days - expedition.daysPassed),
  });
  const { party, needs } = requirementsOf({
    ...draft,
    kits: { ...draft.kits, shared: draft.kits.shared.filter(({ perMagus }) => perMagus) },
  });
  const laden = party.map((one) => ({
    ...one,
    gear: [...one.gear, ...needs.map(({ item, quantity }) => freshGear(item, quantity, 'share'))],
  }));
  acquireLacking(
    db,
    expedition,
    laden,
    mergeQuantities(packedGear(laden), ({ item }) => item.id),
  );
  const summary = `${nameOf(road.member(characterId))} joins the party`;
  setOut(db, { ...road.when, kind: 'departed', summary, characterId }, laden);
  boardNewcomers(db, expedition.id, [characterId], group);
  return summary;
}
