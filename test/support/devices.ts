export const deviceFacts = (name, effects, more = {}) => ({
  name,
  effects,
  charges: null,
  weight: 0,
  notes: '',
  secret: false,
  precious: false,
  unidentifiedAs: null,
  keptTo: null,
  ...more,
});
