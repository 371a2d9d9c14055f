export const cases = async ({ grog, food, call, after }) => {
  const purchase = ['armory.acquire', { things: [{ itemId: food }] }];
  await call(...purchase);
  const eventId = (await call('ledger.entries', {})).entries[0].id;
  await call('covenant.undo');
  return {
    'ledger.reversal': after(purchase, () => ({ eventId })),
    'ledger.reverse': after(purchase, () => ({ eventId })),
    'ledger.entries': { itemId: food, characterId: grog },
    'ledger.lines': { eventId: 1 },
    'ledger.dates': undefined,
  };
};
