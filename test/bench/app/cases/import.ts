export const cases = ({ sources }) => ({
  'import.review': { sources },
  'import.accept': { sources },
});
