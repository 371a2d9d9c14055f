export const cases = ({ sources, after }) => ({
  'import.review': { sources },
  'import.accept': { sources },
  'import.cancel': after(['import.accept', { sources }], ({ step }) => ({ step })),
});
