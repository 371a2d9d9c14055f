import { expect, test } from 'vitest';
import { bestHelp, easeFactorWith, suitsAbilities, tasksHelpedBy } from '#shared/tasks/bonuses.ts';
import { ability, fighter, gear, item } from './cast.ts';

const CLIMBING = { ability: 'Athletics', task: 'Climbing' };
const frayed = { item: item('rope'), condition: 'damaged' };
const spikes = item('saw', { bonus: { ...CLIMBING, help: 'minor' } });

test.each([
  ['crop', 'Animal Handling', -3],
  ['map', 'Area Lore', -3],
  ['astronomical-tables', 'Artes Liberales', -1],
  ['rope', 'Athletics', -3],
  ['pole', 'Athletics', -3],
  ['fine-wine', 'Folk Ken', -1],
  ['flickering-light', 'Concentration', -1],
  ['good-clothing', 'Charm', -1],
  ['guild-badge', 'Guild Lore', -1],
  ['makeup', 'Guile', -1],
  ['bird-lime', 'Hunt', -3],
  ['concealed-blade', 'Legerdemain', -3],
  ['watchglass', 'Medicine', -1],
  ['cantled-saddle', 'Ride', -3],
  ['flawless-crystal', 'Second Sight', -1],
  ['lampblack', 'Stealth', -1],
])('%s changes an Ease Factor of %s by %i', (key, name, change) => {
  expect(bestHelp({ ability: name, task: item(key).bonus.task }, gear(key)).value).toBe(change);
});

test.each([
  { rule: 'the hawser helps climbing', things: gear('hawser'), easeFactor: 6 },
  { rule: 'only the best bonus counts', things: gear(spikes, 'rope', 'hawser'), easeFactor: 6 },
  { rule: 'gear for another task is no help', things: gear('pole'), easeFactor: 9 },
  {
    rule: 'an essential tool gives no bonus',
    things: gear('rope'),
    judgement: { essential: true },
    easeFactor: 9,
  },
  { rule: 'damaged gear adds 1', things: [frayed], easeFactor: 10 },
  {
    rule: 'or 3, as the storyguide judges',
    things: [frayed],
    judgement: { hindrance: 'major' },
    easeFactor: 12,
  },
  {
    rule: 'a shoddy essential tool still hinders',
    things: gear(item('rope', { quality: 'shoddy' })),
    judgement: { essential: true },
    easeFactor: 10,
  },
  { rule: 'sound gear is used before damaged', things: [frayed, ...gear(spikes)], easeFactor: 8 },
])('$rule', ({ things, judgement, easeFactor }) => {
  expect(easeFactorWith(9, bestHelp(CLIMBING, things, judgement)).value).toBe(easeFactor);
});

test('each task is listed once', () => {
  expect(tasksHelpedBy(['rope', 'saw', 'hawser'].map((key) => item(key)))).toEqual([
    { ability: 'Athletics', task: 'climbing' },
  ]);
});

test('a map suits any Area Lore, and no other Lore', () => {
  expect(
    ['Area Lore: Flanders', 'Magic Lore'].map((name) =>
      suitsAbilities(item('map'), fighter(0, ability(name, 2))),
    ),
  ).toEqual([true, false]);
});
