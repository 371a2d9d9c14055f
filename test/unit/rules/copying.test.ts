import { expect, test } from 'vitest';
import { characterFacts } from '#shared/characters/character.ts';
import { bookText } from '#shared/items/magic.ts';
import { copyFor, isCopied, scribeScore, textAsCopied, whyCorrupt } from '#shared/library/copying.ts';

const summa = (subject, level) => bookText({ type: 'summa', subject, level, quality: 12 });
const tractatus = bookText({ type: 'tractatus', subject: 'Vim', quality: 9 });
const spell = (level) => bookText({ type: 'lab text', subject: 'A ward', level });
const person = (role, abilities) =>
  characterFacts({
    name: 'Odo',
    role,
    strength: 0,
    abilities: Object.entries(abilities).map(([name, score]) => ({
      name,
      score,
      specialty: '',
      puissant: false,
    })),
  });

function seasonsFor(texts, scribe, quick) {
  const copy = { texts, quick, done: [] };
  for (let seasons = 1; seasons < 50; seasons++) {
    copy.done = copyFor(copy, scribe, 1).done;
    if (isCopied(copy)) return seasons;
  }
  return null;
}

test.each([
  ['an Art summa of 9, at 6 + 3 points', [summa('Creo', 9)], 3, false, 1],
  ['an Art summa of 10, at 6 + 3 points', [summa('Creo', 10)], 3, false, 2],
  ['an Art summa of 18, quickly at 3 × 6', [summa('Creo', 18)], 0, true, 1],
  ['an Ability summa of 5, which is 25 points, at 6 + 2', [summa('Finesse', 5)], 2, false, 4],
  ['three tractatus, carefully', [tractatus, tractatus, tractatus], 5, false, 3],
  ['three tractatus, quickly', [tractatus, tractatus, tractatus], 0, true, 1],
  ['four tractatus, quickly', [tractatus, tractatus, tractatus, tractatus], 0, true, 2],
  ['120 levels of spells at 60 × 2', [spell(50), spell(40), spell(30)], 2, false, 1],
  [
    '125 levels of spells at 60 × 2, which haste does not help',
    [spell(50), spell(40), spell(35)],
    2,
    true,
    2,
  ],
  ['a spell with no Scribe', [spell(5)], 0, false, null],
])('%s', (_, texts, scribe, quick, seasons) => expect(seasonsFor(texts, scribe, quick)).toBe(seasons));

test('only a quick copy loses quality', () => {
  expect([true, false].map((quick) => textAsCopied(tractatus, quick).quality)).toEqual([8, 9]);
  expect(textAsCopied(spell(10), true).quality).toBeNull();
});

test.each(['Profession: Scribe', 'Profession (Scribe)', 'Scribe'])('“%s” is the score', (name) => {
  expect(scribeScore(person('grog', { Brawl: 1, [name]: 4 }))).toBe(4);
});

test.each([
  ['grog', { Latin: 2, 'Magic Theory': 1 }, 'Creo', 'Latin 3'],
  ['grog', { Latin: 3, 'Magic Theory': 1 }, 'Creo', null],
  ['grog', { Latin: 5 }, 'Creo', 'Magic Theory'],
  ['grog', { Latin: 5 }, 'Parma Magica', 'Magic Theory'],
  ['grog', { Latin: 5 }, 'Artes Liberales', null],
  ['grog', { Latin: 5 }, 'Second Sight', 'both Second Sight and its Realm Lore'],
  ['grog', { Latin: 5, 'Second Sight': 1 }, 'Second Sight', null],
  ['grog', { Latin: 5, 'Faerie Lore': 1 }, 'Second Sight', null],
  ['magus', { Brawl: 1 }, 'Creo', null],
])('a %s with %j copying %s lacks %s', (role, abilities, subject, lack) => {
  expect(whyCorrupt(person(role, abilities), summa(subject, 4))).toBe(
    lack && `${subject} summa would be corrupt: Odo lacks ${lack}.`,
  );
});
