import { CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { characterFacts } from '#shared/characters/character.ts';
import { combatLines } from '#shared/combat/combat.ts';

/** Property tests try the same cases on every run. */
export const SEEDED = { seed: 1220, numRuns: 300 };

export function item(key, changes = {}) {
  const row = CATALOGUE.find((entry) => entry.key === key);
  if (!row) throw new Error(`The catalogue has no ${key}.`);
  return { ...row, ...changes };
}

/** One of each, given as catalogue keys or as items. */
export const gear = (...things) =>
  things.map((thing) => ({ item: typeof thing === 'string' ? item(thing) : thing, quantity: 1 }));

export const ability = (name, score, specialty = '', puissant = false) => ({
  name,
  score,
  specialty,
  puissant,
});

export const grog = (strength, more = {}) =>
  characterFacts({ name: 'Paul', role: 'grog', strength, ...more });
export const beast = (strength, more = {}) =>
  characterFacts({ name: 'Dobbin', role: 'beast', strength, ...more });

/** A grog whose Characteristics add nothing, so that a total shows only the rule under test. */
export const fighter = (strength, ...abilities) =>
  grog(strength, { stamina: 0, dexterity: 0, quickness: 0, abilities });

export const linesOf = (character, worn, more = {}) =>
  combatLines({ character, worn, encumbrance: 0, load: 0, mounted: false, houseRules: true, ...more });

export const totals = ({ init, attack, defense, damage }) =>
  [init, attack, defense, damage].map((total) => total?.value);
