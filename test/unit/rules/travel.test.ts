import { expect, test } from 'vitest';
import { VEHICLES } from '#shared/characters/vehicles.ts';
import { fromPounds } from '#shared/load/weight.ts';
import { forcedMarchOf, partyForcedMarch, partyPace } from '#shared/tasks/travel.ts';
import { ability, beast, fighter, grog } from './cast.ts';

const rider = { character: fighter(0, ability('Ride', 1)), mounted: true };
const afoot = (character) => ({ character, mounted: false });
const marcher = (athletics, encumbrance) => ({
  character: fighter(0, ability('Athletics', athletics)),
  encumbrance,
});

test('a cart takes 1,120 lb behind two horses, and a wagon 2,800 behind six', () => {
  expect(VEHICLES).toMatchObject({
    cart: { capacity: fromPounds(1120), crew: 2 },
    wagon: { capacity: fromPounds(2800), crew: 6 },
  });
});

test.each([
  { who: 'riders and their beasts', party: [rider, afoot(beast(4))], miles: 30 },
  { who: 'a rider without Ride', party: [rider, { character: grog(0), mounted: true }], miles: 20 },
  { who: 'one walker', party: [rider, afoot(grog(0))], miles: 15 },
  { who: 'a cart', party: [rider, afoot(grog(0, { role: 'cart' }))], miles: 15 },
  { who: 'nobody', party: [], miles: null },
])('the slowest sets the pace: $who, $miles miles', ({ party, miles }) =>
  expect(partyPace(party).value).toBe(miles),
);

test.each([
  [3, 1, 19],
  [1, 4, 9],
  [0, 9, 0],
])('Athletics %i at Encumbrance %i force-marches %i miles', (athletics, encumbrance, miles) => {
  expect(forcedMarchOf(marcher(athletics, encumbrance)).value).toBe(miles);
});

test('a party force-marches as far as its slowest, which is unknown if anyone’s Athletics is', () => {
  expect(
    partyForcedMarch([marcher(3, 1), marcher(1, 4), { character: beast(4), encumbrance: 0 }]).value,
  ).toBe(9);
  expect(partyForcedMarch([marcher(3, 1), { character: grog(0), encumbrance: 0 }]).value).toBeNull();
});
