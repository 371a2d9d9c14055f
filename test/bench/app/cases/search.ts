export const cases = () => ({
  'search.find': { text: 'a' },
});
