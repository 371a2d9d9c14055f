export const cases = () => ({
  'search.preview': { text: 'lend saw to Durenmar' },
  'search.run': { text: 'lend saw to Durenmar' },
  'search.find': { text: 'a' },
});
