export async function cases({ call, away }) {
  const { id } = (await call('expeditions.list')).find(({ name }) => name === 'The voyage');
  const { id: boatId } = (await call('roster.names')).find(({ vehicle }) => vehicle === 'barge');
  return {
    'expeditions.embark': { id, boatId, aboard: false },
    'expeditions.changeWay': { id: away, group: 0, changes: { back: 60 } },
  };
}
