import { TEMPLATES } from '#shared/catalogue/templates.ts';

export const commands = ({ api, upTo, chance, pick, everyone, stores, anyone, stack }) => ({
  add: () => {
    const { character, gear } = pick(TEMPLATES.filter((_, index) => index < 6 || chance(0.1)));
    return api.roster.add({ character: { ...character, name: `Newcomer ${upTo(500)}` }, gear });
  },
  edit: () =>
    api.roster.edit({
      id: anyone(),
      changes: chance(0.2) ? { role: pick(['grog', 'beast', 'magus']) } : { strength: upTo(6) - 2 },
    }),
  clone: () => api.roster.clone({ id: anyone(), count: 1 }),
  retire: () =>
    api.roster.retire({
      id: anyone(),
      status: pick(['retired', 'dead']),
      storeId: pick([null, stores[0].id]),
    }),
  recall: () =>
    api.roster.recall({ id: (everyone.find((one) => one.status === 'retired') ?? everyone[0]).id }),
  equip: () =>
    api.roster.equip({
      id: anyone(),
      thing: { itemId: stack().itemId },
      place: pick(['worn', 'tools', 'pouch']),
    }),
  setUsual: () =>
    api.roster.setUsual({ id: anyone(), thing: { itemId: stack().itemId, quantity: 1 + upTo(2) } }),
  dropUsual: () => api.roster.dropUsual({ id: anyone(), itemId: stack().itemId }),
  matchBows: () => api.roster.issueBows(),
});
