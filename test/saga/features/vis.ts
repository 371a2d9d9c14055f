import { expect } from 'vitest';
import { visSourceFacts } from '#shared/vis/sources.ts';
import { recordsOf } from '../../support/covenant.ts';

export async function commands({ api, upTo, pick, chance, everyone, trip }) {
  const [lots, sources] = [await api.vis.lots({}), await api.vis.sources()];
  const art = () => pick(['Vim', 'Rego', 'Creo', 'Corpus']);
  const magus = () =>
    (pick(everyone.filter(({ role, status }) => role === 'magus' && status === 'active')) ?? pick(everyone))
      .id;
  const purse = () => pick(['covenant', 'covenant', 'reserve', magus()]);
  const fresh = () => [{ art: art(), pawns: 1 + upTo(9), form: pick(['', 'dew']) }];
  const lot = pick(lots) ?? { purse: 'covenant', art: 'Vim', quantity: 1 };
  const some = [{ art: lot.art, pawns: 1 + upTo(lot.quantity) }];
  return {
    gain: () => api.vis.gain({ purse: purse(), amounts: fresh() }),
    count: () => api.vis.count({ purse: purse(), art: chance(0.9) ? art() : null, pawns: upTo(20) }),
    spend: () =>
      pick([
        () => api.vis.spend({ purse: lot.purse, amounts: some }),
        () => api.vis.spendLot({ stack: { ...lot, quantity: 1 } }),
        () => api.vis.study({ characterId: magus(), purse: lot.purse, art: lot.art }),
        () => api.vis.payForAegis({}),
      ])(),
    pass: () => api.vis.pass({ from: lot.purse, to: purse(), amounts: some }),
    trade: () =>
      api.vis.trade({ purse: lot.purse, outsider: 'Durenmar', gave: some, got: chance(0.5) ? fresh() : [] }),
    extract: () => api.vis.extract({ characterId: magus(), labTotal: 1 + upTo(40) }),
    edit: () => api.vis.edit({ id: lot.itemId, changes: { art: art(), secret: chance(0.2) } }),
    source: () =>
      sources.length > 4 && chance(0.5)
        ? api.vis.removeSource({ id: pick(sources).id })
        : api.vis.saveSource({
            source: visSourceFacts({ name: 'Well', art: art(), pawns: upTo(9), seasons: [upTo(4)] }),
          }),
    harvest: () => api.vis.harvest({ harvests: [{ sourceId: pick(sources)?.id, pawns: upTo(6) }] }),
    charter: () =>
      api.vis.setCharter({
        rule: pick(['wage', 'shares']),
        wage: 1 + upTo(3),
        kept: upTo(3),
        aegisLevel: 20,
      }),
    wages: async () => api.vis.payWages(await api.vis.wages()),
    takeAlong: async () => {
      const id = trip('draft');
      const stack = pick(await api.expeditions.takeable({ id }));
      const carrierId = pick((await api.expeditions.board({ id })).manifest.carriers)?.id;
      return api.expeditions.takeAlong({ id, carrierId, stacks: [{ ...stack, quantity: 1 }] });
    },
  };
}

function pawnsIn(tables, isCounted) {
  const vis = new Set(
    recordsOf(tables.items).flatMap(({ id, category }) => (category === 'vis' ? [id] : [])),
  );
  return recordsOf(tables.balances).reduce(
    (all, row) => all + (vis.has(row.item_id) && isCounted(row) ? row.quantity : 0),
    0,
  );
}

export async function invariants({ api, tables, before, command }) {
  if (!command.startsWith('vis.')) return;
  const pawns = pawnsIn(tables, () => true);
  const { rows } = await api.vis.grid();
  expect(rows.flatMap(({ cells }) => cells).reduce((all, cell) => all + cell.pawns, 0)).toBe(pawns);
  const { covenant, reserve, own } = (await api.vis.years({})).at(-1);
  expect(covenant + reserve + own).toBe(pawns);
  if (/pass|wages|edit|takeAlong/.test(command)) expect(pawns).toBe(pawnsIn(before, () => true));
  if (command !== 'vis.wages') return;
  const reserves = recordsOf(tables.holders).flatMap((holder) => (holder.reserve ? [holder.id] : []));
  const inReserve = (row) => reserves.includes(row.holder_id);
  expect(pawnsIn(tables, inReserve)).toBe(pawnsIn(before, inReserve));
}
