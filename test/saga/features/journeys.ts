import { expect } from 'vitest';
import { TEMPLATES } from '#shared/catalogue/templates.ts';
import { recordsOf } from '../../support/covenant.ts';

const { character: BARGE } = TEMPLATES.find(({ key }) => key === 'barge');

export function commands({ api, upTo, chance, pick, some, home, trips, trip }) {
  const journey = () => ({ miles: 1 + upTo(60), stay: upTo(2), oneWay: chance(0.3) });
  async function boatIn(id) {
    const { carriers } = await api.expeditions.manifest({ id, current: true });
    return carriers.find(({ vehicle }) => vehicle === 'barge');
  }
  async function launch() {
    const moored = home.find(({ vehicle }) => vehicle === 'barge');
    if (!moored) return api.roster.add({ character: { ...BARGE, name: `Barge ${upTo(99)}` }, gear: [] });
    const party = [moored, ...some(home, 0.25)].map(({ id }) => id);
    return api.expeditions.create({ name: `Voyage ${upTo(99)}`, days: 1, journey: journey(), party });
  }
  const open = trips.filter(({ status }) => status !== 'closed');
  const inMiles = open.find(({ status, journey: miles }) => status === 'away' && miles);
  return {
    launch,
    miles: () => api.expeditions.edit({ id: trip('draft') ?? 1, changes: { journey: journey() } }),
    async embark() {
      for (const { id } of open) {
        const boat = await boatIn(id);
        if (boat) return api.expeditions.embark({ id, boatId: boat.id, aboard: chance(0.4) });
      }
      return launch();
    },
    changeWay: () =>
      api.expeditions.changeWay({
        id: inMiles?.id ?? 1,
        group: 0,
        changes: { [pick(['out', 'stay', 'back'])]: upTo(9) },
      }),
  };
}

/** Nothing lies ahead of a trip that has not left or is counted in days, and never less than nothing. */
export function invariants({ tables }) {
  for (const { status, journey, ahead } of recordsOf(tables.expeditions)) {
    if (ahead === null) continue;
    expect(status !== 'draft' && journey !== null).toBe(true);
    const figures = Object.values(JSON.parse(ahead)).flatMap(Object.values);
    expect(Math.min(...figures)).toBeGreaterThanOrEqual(0);
  }
}
