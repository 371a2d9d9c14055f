import { readFileSync } from 'node:fs';
import { newCovenant, sourceOf } from './covenant.ts';
import { fixture } from './gregis.ts';

export const GROGS = ['Wulfric', 'Old Hamo', 'Ysolde', 'Piers', 'Ælfgar', 'Big Odo'];
export const PARTY = [...GROGS, 'Aldith', 'Corvus', 'Bramble'];

/** The six templates, two magi and a pony, with empty stores and a draft of seven days. */
export async function barrow({ party = PARTY, days = 7 } = {}) {
  const covenant = newCovenant();
  const { api, idOf } = covenant;
  const sources = ['six-grogs.txt', 'magi-and-pony.txt'].map((name) =>
    sourceOf(name, readFileSync(fixture(`stat-blocks/${name}`))),
  );
  await api.import.accept({ sources });
  const ids = Object.fromEntries(await Promise.all(PARTY.map(async (name) => [name, await idOf(name)])));
  const { id } = await api.expeditions.create({
    name: 'The barrow',
    days,
    party: party.map((name) => ids[name]),
  });
  const manifest = () => api.expeditions.manifest({ id, current: true });
  const carrier = async (name) => (await manifest()).carriers.find((one) => one.name === name);
  return {
    ...covenant,
    id,
    ids,
    manifest,
    carrier,
    board: () => api.expeditions.board({ id }),
    depart: () => api.expeditions.depart({ id, whenShort: 'acquire' }),
    holdersOf: async (name) => (await manifest()).shared.find((thing) => thing.name === name)?.carriers ?? [],
    /** Something a traveller has, in the form that the road's commands take. */
    async held(who, name, quantity = 1) {
      const { id: characterId, things } = await carrier(who);
      return { ...things.find((thing) => thing.name === name), characterId, quantity };
    },
  };
}

/** How many carriers are at each Encumbrance. Magi who carry nothing are left out. */
export const tally = ({ carriers }) =>
  Object.fromEntries(
    [
      ...Map.groupBy(
        carriers.filter(({ role }) => role !== 'magus'),
        (one) => one.marching.encumbrance,
      ),
    ].map(([level, those]) => [level, those.length]),
  );

export const LOAD = 84_000;
export const LB = 12_000;
