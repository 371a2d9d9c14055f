import { expect } from 'vitest';

const pounds = (things) => things.reduce((total, thing) => total + thing.weight * thing.quantity, 0) / 12_000;
const figure = (text) => Number(text.replaceAll(',', ''));

/** Holds the words of a piece of advice against the manifests before and after it was taken. */
export function expectKept({ remedy, effect }, before, after) {
  const going = before.carriers.filter(
    ({ id }) => remedy.kind !== 'leave' || !remedy.characterIds.includes(id),
  );
  const steps = going.flatMap(({ id, name, marching }) => {
    const [from, to] = [
      marching.encumbrance,
      after.carriers.find((one) => one.id === id).marching.encumbrance,
    ];
    return from === to ? [] : [{ words: `${name} ${from} → ${to}`, worse: to > from }];
  });
  const [, told, more = 0] = /Encumbrance: (.*?→ \d+)(?:, and (\d+) more change)?\./.exec(effect) ?? [];
  if (told) {
    const promised = told.match(/→/g).length;
    expect(steps.filter(({ words }) => told.includes(words)).length, effect).toBeGreaterThanOrEqual(promised);
    expect(steps, effect).toHaveLength(promised + Number(more));
  }
  if (effect.includes('costs nobody a step')) expect(steps.filter(({ worse }) => worse)).toEqual([]);
  if (effect.includes('Then everything goes')) expect(after.leftBehind).toEqual([]);
  const gained = pounds(before.leftBehind) - pounds(after.leftBehind);
  const [, goes] = /Then ([\d,.]+) lb more goes/.exec(effect) ?? [];
  if (goes) expect(gained).toBeCloseTo(figure(goes), 1);
  expect(gained, effect).toBeGreaterThanOrEqual(0);
  const [, fights] = /Fights at Encumbrance (\d+)/.exec(effect) ?? [];
  if (fights)
    expect(after.carriers.find(({ id }) => id === remedy.characterId).unladen.encumbrance).toBe(
      Number(fights),
    );
  if (remedy.kind === 'add-gear')
    expect(after.leftBehind.map(({ itemId }) => itemId)).not.toContain(remedy.itemId);
}
