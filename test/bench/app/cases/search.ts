export const cases = () => ({
  'search.preview': { text: 'lend Codex 1 to Durenmar' },
  'search.run': { text: 'lend Codex 1 to Durenmar' },
  'search.find': { text: 'a' },
});
