export const cases = ({ away, walker, other, held, bow, loot, after, packsDown }) => ({
  'road.view': { id: away },
  'road.trials': { id: away, itemId: bow },
  'road.propose': loot,
  'road.record': loot,
  'road.setPacks': packsDown,
  'road.abandonPacks': after(['road.setPacks', packsDown], () => ({ id: away, cache: true })),
  'road.passDays': { id: away, days: 1, rations: 'full' },
  'road.setRations': { id: away, group: 0, rations: 'half' },
  'road.cacheContents': after(
    ['armory.addStore', (run) => ({ name: `Oak ${run}`, kind: 'cache' })],
    ({ id }) => ({
      id: away,
      group: 0,
      cacheId: id,
    }),
  ),
  'road.setLength': { id: away, days: 30 },
  'road.handOver': { id: away, held, toId: other.id },
  'road.recordMishap': { id: away, held, kind: 'damage' },
  'road.cache': { id: away, held: [held] },
  'road.split': { id: away, characterIds: [walker.id] },
  'road.rejoin': after(['road.split', { id: away, characterIds: [walker.id] }], () => ({
    id: away,
    group: 1,
  })),
});
