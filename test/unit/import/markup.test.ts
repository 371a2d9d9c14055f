import { expect, test } from 'vitest';
import { Marks, unreadStretches, wholeOf } from '#electron/features/import/read/markup/marks.ts';
import { MOST_LINES, plainLines } from '#electron/features/import/read/markup/plain-lines.ts';

test.each([
  ['BBCode', '[table][tr][td][b]Axe[/b][/td][td][/td][td]2[/td][/tr][/table]'],
  ['HTML', '<table>\n<tr>\n<td><i>Axe</i></td>\n<td></td>\n<td>&#50;</td>\n</tr>\n</table>'],
  ['Markdown', '| **Axe** | | 2 |\n|---|---|---|'],
  ['MediaWiki', '{|\n|-\n| [[Arms|Axe]]\n|\n| align="right" | 2\n|}'],
  ['Wikidot', '||~ Axe || || 2 ||'],
  ['DokuWiki', '^ Axe ^ ^ 2 ^'],
  ['pasted cells', 'Axe\t\t2\r\n'],
  ['a terminal', '\u001b[1;31mAxe\u001b[0m │ │ \u001b]8;;http://a.example\u00072\u001b]8;;\u0007'],
])('a row in %s', (_, text) => {
  expect(plainLines(text)).toMatchObject([{ text: 'Axe 2', cells: ['Axe', '', '2'] }]);
});

test.each(['## Wat', '== Wat ==', 'h2. Wat', '++ Wat', '<h2>Wat</h2>', '[h2]Wat[/h2]'])(
  '%s is a heading',
  (text) => {
    expect(plainLines(text)).toMatchObject([{ text: 'Wat', heading: 2 }]);
  },
);

test.each(['<Area> Lore 2', 'Load <3 and >1', '[Native Language] 5', 'axe & shield', 'a <b never closed'])(
  '%s is no markup',
  (text) => {
    expect(plainLines(`${text}\nnext`).map((line) => line.text)).toEqual([text, 'next']);
  },
);

test('what is not read is reported by the lines of the source', () => {
  const lines = plainLines('<b>Wat</b><br>\n\nOne.\nTwo.\n\naxe, a grudge\nlast\n\nThree.');
  const marks = new Marks(lines);
  for (const at of [0, 3, 4]) marks.set(wholeOf(lines[at]), 'read');
  marks.setWords([wholeOf(lines[3])], 'a grudge', 'unread');
  const shown = marks.shown('a.txt');
  expect(shown.lines[3].parts).toEqual([
    { text: 'axe, ', mark: 'read' },
    { text: 'a grudge', mark: 'unread' },
  ]);
  expect(unreadStretches(shown)).toEqual([
    'a.txt, line 3: not read: “One.” and 2 more lines.',
    'a.txt, line 9: not read: “Three.”.',
  ]);
});

test('a book is shown by the beginnings of its unread stretches, and all of it is counted', () => {
  const { lines, unread } = new Marks(plainLines('A line of prose, of no use.\n'.repeat(10_000))).shown('a');
  expect([lines.length, lines[1].skipped, unread]).toEqual([2, 9998, 10_000]);
});

test('a text of too many lines is refused', () => {
  expect(() => plainLines('a\n'.repeat(MOST_LINES + 1))).toThrow('more than 300,000 lines');
});
