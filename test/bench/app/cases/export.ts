export const cases = () => ({
  'export.stop': undefined,
});
