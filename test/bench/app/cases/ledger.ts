export const cases = async ({ grog, food, call }) => {
  await call('armory.acquire', { things: [{ itemId: food }] });
  const eventId = (await call('ledger.entries', {})).entries[0].id;
  return {
    'ledger.reversal': { eventId },
    'ledger.reverse': { eventId },
    'ledger.entries': { itemId: food, characterId: grog },
    'ledger.lines': { eventId: 1 },
    'ledger.dates': undefined,
  };
};
