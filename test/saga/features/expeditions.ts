import { expect } from 'vitest';
import { Refusal } from '#shared/refusal.ts';
import { expectKept } from '../../support/advice.ts';
import { recordsOf } from '../../support/covenant.ts';

export async function commands({ api, upTo, chance, pick, some, everyone, home, trips, trip, anyone, loot }) {
  const draft = trip('draft');
  const always = {
    plan: () =>
      api.expeditions.create({
        name: `Errand ${upTo(99)}`,
        days: 1 + upTo(6),
        // With a beast if there is one, so that there is something to ride.
        party: [...some(home, 0.25), pick(home.filter(({ role }) => role === 'beast'))].flatMap(
          (one) => one?.id ?? [],
        ),
      }),
    repeat: () => api.expeditions.repeat({ id: pick(trips)?.id ?? 1 }),
  };
  if (!draft) return always;
  const { manifest, cargo, stalled } = await api.expeditions.board({ id: draft });
  const member = () => (pick(manifest.carriers) ?? everyone[0]).id;
  const shared = pick(manifest.shared);
  for (const { id, name, things } of manifest.carriers)
    if (stalled.includes(id))
      expect(
        things.filter((thing) => thing.shared),
        `${name} has no team`,
      ).toEqual([]);
  return {
    ...always,
    party: () =>
      api.expeditions.changeParty(
        chance(0.5) ? { id: draft, join: [anyone()] } : { id: draft, leave: [member()] },
      ),
    orders: () =>
      api.expeditions.giveOrders({
        id: draft,
        characterId: member(),
        orders: pick([
          { leavesArms: true },
          { mountId: member() },
          { cartId: member() },
          { ceiling: 2 },
          { loadFirst: true },
        ]),
      }),
    terms: () =>
      api.expeditions.edit({
        id: draft,
        changes: {
          days: 1 + upTo(9),
          foodDays: pick([null, 2]),
          wine: chance(0.5),
          water: chance(0.2),
          fodder: chance(0.2),
        },
      }),
    cargo: () => api.expeditions.addCargo({ id: draft, thing: { line: loot() } }),
    async kit() {
      return api.expeditions.addKit({ id: draft, kitId: pick(await api.armory.kits()).id });
    },
    orderThing: () =>
      api.expeditions.orderThing({
        id: draft,
        itemId: (pick(cargo) ?? shared)?.itemId ?? 1,
        changes: pick([
          { cargo: upTo(2) },
          { staysHome: chance(0.7) },
          { only: [member()] },
          { spread: true },
        ]),
      }),
    unpin: () => api.expeditions.unpin({ id: draft, characterId: chance(0.5) ? member() : undefined }),
    afresh: () => api.expeditions.planAfresh({ id: draft }),
    acquireMissing: () => api.expeditions.acquireMissing({ id: draft }),
    async advice() {
      const piece = pick(await api.expeditions.advice({ id: draft }));
      if (!piece) throw new Refusal('There is no advice to take.');
      await api.expeditions.takeAdvice({ id: draft, remedy: piece.remedy });
      expectKept(piece, manifest, (await api.expeditions.board({ id: draft })).manifest);
    },
    discard: () => api.expeditions.discard({ id: draft }),
    depart: () => api.expeditions.depart({ id: draft, whenShort: pick(['acquire', 'leave']) }),
    departAsItIs: () => api.expeditions.depart({ id: draft }),
    ...(shared && {
      pin: () =>
        api.expeditions.pin({
          id: draft,
          itemId: shared.itemId,
          fromId: shared.carriers[0].id,
          toId: member(),
          quantity: 1,
          worn: chance(0.3),
        }),
    }),
  };
}

/** Dates run forward, and no draft holds an order that the board would not offer. */
export function invariants({ tables }) {
  const latest = new Map();
  for (const { expedition_id: id, date, summary } of recordsOf(tables.events)) {
    if (id === null) continue;
    if (date < latest.get(id)) expect.fail(`“${summary}” is dated before what led to it.`);
    latest.set(id, date);
  }

  const drafts = new Set();
  for (const { id, status, days, days_passed: daysPassed } of recordsOf(tables.expeditions)) {
    if (status === 'draft') drafts.add(id);
    expect(daysPassed).toBeLessThanOrEqual(days);
  }
  const roles = new Map(
    recordsOf(tables.characters).map(({ id, role, vehicle }) => [
      id,
      ['barge', 'ship'].includes(vehicle) ? 'boat' : role,
    ]),
  );
  const members = recordsOf(tables.members).filter((member) => drafts.has(member.expedition_id));
  const going = new Set(members.map((member) => `${member.expedition_id} ${member.character_id}`));
  const isIn = (row, id, role = roles.get(id)) =>
    going.has(`${row.expedition_id} ${id}`) && roles.get(id) === role;
  const unfit = members.filter((member) => {
    const [role, aboard] = [roles.get(member.character_id), isIn(member, member.mount_id, 'boat')];
    return (
      (['beast', 'cart', 'boat'].includes(role) &&
        (member.leaves_arms || member.carries_pack || (member.mount_id && !aboard))) ||
      (['cart', 'boat'].includes(role) &&
        (member.load_first || member.ceiling !== null || member.cart_id || member.mount_id)) ||
      (member.mount_id && (member.cart_id || !(aboard || isIn(member, member.mount_id, 'beast')))) ||
      (member.cart_id && !isIn(member, member.cart_id, 'cart'))
    );
  });
  expect(unfit).toEqual([]);
  const pins = recordsOf(tables.pins).filter((pin) => drafts.has(pin.expedition_id));
  expect(pins.filter((pin) => !isIn(pin, pin.character_id))).toEqual([]);
}
