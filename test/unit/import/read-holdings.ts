import { plainLines } from '#electron/features/import/read/markup/plain-lines.ts';
import { readText } from '#electron/features/import/read/read-text.ts';
import { effectFigures } from '#shared/devices/effects.ts';
import { textFigures } from '#shared/library/text-words.ts';

export const read = (text) => readText('a.txt', plainLines(text), {});

const told = (parts) => parts.filter((part) => part || part === 0).join(' | ');

export const lineOf = ({ quantity, holder, item: { name, texts = [], effects = [], charges } }) =>
  told([
    `${quantity} ${name}`,
    ...texts.flatMap((text) => [
      text.type,
      text.subject !== name && text.subject,
      textFigures(text),
      text.author,
      text.language,
    ]),
    ...effects.flatMap((effect) => [
      effect.name !== name && effect.name,
      effectFigures(effect),
      effect.penetration > 0 && `Pen ${effect.penetration}`,
      effect.usesPerDay,
      effect.trigger,
    ]),
    charges && `${charges} charges`,
    holder,
  ]);

export function holdingsIn(text) {
  const { stock = [], visSources = [] } = read(text) ?? {};
  return [
    ...stock.map(lineOf),
    ...visSources.map(({ name, art, pawns, seasons }) =>
      told([name, `${pawns} ${art} a year`, seasons?.join()]),
    ),
  ];
}
