import { loadFiguresOf, loadsOf } from '../expedition/loading.ts';
import { paceOfParty } from '../expedition/pace.ts';
import type { Traveller } from '../expedition/party.ts';
import type { Going, Morning } from '../recovery/passing-time.ts';
import { type Way, wayAfter } from '../tasks/journey.ts';
import { partyForcedMarch, slowedBy } from '../tasks/travel.ts';

/** Those who hurry all keep up, and make a forced march where all are on foot and that is the quicker. */
function hurriedPace(party: readonly Traveller[], weighPacks: boolean): number {
  const pace = paceOfParty(party.map((one) => ({ ...one, keepsUp: true }))).value ?? 0;
  const able = party.filter(({ state }) => state === 'well');
  if (pace === 0 || able.some(({ character, mountId }) => character.vehicle || mountId !== null)) return pace;
  const loads = loadsOf(party, weighPacks);
  const walkers = able.map((one) => ({
    ...one,
    encumbrance: loadFiguresOf(one, loads.get(one.character.id) ?? []).marching.encumbrance,
  }));
  const hauls = party.flatMap(({ haul }) => haul ?? []);
  return Math.max(pace, slowedBy(hauls, partyForcedMarch(walkers)).value ?? 0);
}

interface Days {
  days: number;
  going: Going;
  /** Each change in someone's fitness to travel. */
  mornings: (Morning & { characterId: number })[];
}

/** What is left of one group's journey, each day having gone at the pace that the group then had. */
export function wayAfterDays(
  way: Way,
  group: readonly Traveller[],
  { days, going, mornings }: Days,
  weighPacks: boolean,
): Way {
  if (going === 'camp') return wayAfter(way, 0, days);
  const party = new Map(group.map((one) => [one.character.id, one]));
  const changes = Map.groupBy(mornings, ({ day }) => day);
  const starts = [...new Set([1, ...changes.keys()])].sort((a, b) => a - b);
  return starts.reduce((ahead, day, index) => {
    for (const { characterId, wounds, fatigue } of changes.get(day) ?? []) {
      const one = party.get(characterId);
      if (one) party.set(characterId, { ...one, character: { ...one.character, wounds, fatigue } });
    }
    const now = [...party.values()];
    const pace = going === 'hurry' ? hurriedPace(now, weighPacks) : (paceOfParty(now).value ?? 0);
    return wayAfter(ahead, pace, (starts[index + 1] ?? days + 1) - day);
  }, way);
}
