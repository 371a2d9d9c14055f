export function cases({ away, walker: { id }, after }) {
  const wounded = (input) => after(['health.hit', { id, hit: 'light' }], () => input);
  const roll = { id, roll: { kind: 'fatigue' }, seed: 1 };
  return {
    'health.of': { id },
    'health.hit': { id, hit: 12 },
    'health.correct': wounded({ id, index: 0, level: null }),
    'health.heal': wounded({ id, index: 0 }),
    'health.settleDeath': after(['road.passDays', { id: away, days: 60, dry: true, seed: 1 }], () => ({
      id,
      dies: false,
    })),
    'health.tire': { ids: [id] },
    'health.rest': after(['health.tire', { ids: [id] }], () => ({ ids: [id], rest: 'hour' })),
    'health.previewRoll': roll,
    'health.roll': roll,
    'road.fight': { id: away },
    'road.takeInHand': { id: away, characterId: id, inHand: 'Dodge' },
    'road.rollsDue': wounded({ id: away, days: 7, seed: 1 }),
  };
}
