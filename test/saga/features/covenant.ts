export const commands = ({ api, chance, pick }) => ({
  settings: () => api.covenant.changeSettings({ weighPacks: chance(0.3), packFoodDays: pick([3, null, 0]) }),
});
