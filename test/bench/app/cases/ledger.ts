export const cases = ({ grog, food, after }) => ({
  'ledger.entries': { itemId: food, characterId: grog },
  'ledger.lines': { eventId: 1 },
  'ledger.dates': undefined,
});
