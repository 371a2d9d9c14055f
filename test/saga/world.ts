/** What a careless storyguide has in view when choosing the next command. */
export async function worldOf(api, random) {
  const { upTo, pick } = random;
  const everyone = await api.roster.names();
  const home = everyone.filter((one) => one.status === 'active' && !one.awayOn);
  const holdings = await api.armory.holdings({});
  const stores = await api.armory.stores();
  const trips = await api.expeditions.list();
  const trip = (status) => pick(trips.filter((one) => one.status === status))?.id;
  const anyone = () => pick(everyone).id;
  const stack = () => {
    const holding = pick(holdings);
    return { ...holding, quantity: 1 + upTo(holding.quantity) };
  };
  const loot = () =>
    pick(['300 lb silver', '3 chests 40 lb each', 'an idol, 900 lb', '2 rope', '12 lb amber']);

  return { api, ...random, everyone, home, holdings, stores, trips, trip, anyone, stack, loot };
}
