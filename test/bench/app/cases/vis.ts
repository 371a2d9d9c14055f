export async function cases({ call, id, grog }) {
  const [lot] = await call('vis.lots', { art: 'Vim', purse: 'covenant' });
  const sources = await call('vis.sources');
  const { wages } = await call('vis.wages');
  const { characterId } = wages[0];
  const [cell, amounts] = [{ art: 'Vim', purse: 'covenant' }, [{ art: 'Vim', pawns: 2 }]];
  const stack = { ...lot, quantity: 1 };
  return {
    'vis.grid': undefined,
    'vis.lots': cell,
    'vis.history': cell,
    'vis.years': {},
    'vis.sources': undefined,
    'vis.charter': undefined,
    'vis.wages': undefined,
    'vis.labTotals': undefined,
    'vis.count': { ...cell, pawns: 7 },
    'vis.gain': { purse: 'covenant', amounts },
    'vis.spend': { purse: 'covenant', amounts },
    'vis.spendLot': { stack },
    'vis.pass': { from: 'reserve', to: 'covenant', amounts },
    'vis.trade': { purse: 'covenant', outsider: 'Durenmar', gave: amounts, got: amounts },
    'vis.study': { characterId, art: 'Vim' },
    'vis.extract': { characterId, labTotal: 30 },
    'vis.edit': { id: lot.itemId, changes: { form: 'dew' } },
    'vis.saveSource': { source: sources[0] },
    'vis.removeSource': { id: sources[0].id },
    'vis.harvest': { harvests: sources.map((source) => ({ sourceId: source.id, pawns: 2 })) },
    'vis.setCharter': { rule: 'wage', wage: 3, kept: 0, aegisLevel: 20 },
    'vis.payForAegis': {},
    'vis.payWages': { wages },
    'expeditions.takeable': { id },
    'expeditions.takeAlong': { id, stacks: [stack], carrierId: grog },
  };
}
