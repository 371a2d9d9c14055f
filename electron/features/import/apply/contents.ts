import { sum } from '#shared/collections.ts';
import { isSpellText } from '#shared/items/magic.ts';
import { counted } from '#shared/words.ts';
import type { Reading, StockReading } from '../read/reading.ts';

function nounFor({ item: { vis, texts, effects, category } }: StockReading): string | null {
  if (vis) return 'pawn';
  if (texts?.length && texts.every(isSpellText)) return texts[0]?.type ?? null;
  if (category === 'book') return 'book';
  return effects?.length || category === 'enchanted' ? 'device' : null;
}

/** "2 people", "19 books", "75 pawns": what an import holds, where that is more than people and gear. */
export function contentsOf(
  { stock, visSources }: Reading,
  people: number,
  leaveOut: ReadonlySet<string>,
): string[] {
  const stays = (name: string, key = name): boolean => !leaveOut.has(name) && !leaveOut.has(key);
  const lines = Map.groupBy(
    stock.filter(({ item, key }) => stays(item.name, key)),
    nounFor,
  );
  const sources = visSources.filter(({ name, key }) => stays(name, key));
  const countOf = (noun: string): string[] => {
    const count = sum(
      lines.get(noun) ?? [],
      ({ quantity, item }) => quantity * (/text|tablet/.test(noun) ? (item.texts?.length ?? 1) : 1),
    );
    return count > 0 ? [counted(count, noun)] : [];
  };
  const yearly = counted(
    sum(sources, ({ pawns }) => pawns),
    'pawn',
  );
  const holdings = [
    ...['book', 'lab text', 'casting tablet'].flatMap(countOf),
    ...(sources.length > 0 ? [`${counted(sources.length, 'vis source')} of ${yearly} a year`] : []),
    ...countOf('pawn').map((pawns) => `${pawns} in stock`),
    ...countOf('device'),
  ];
  return holdings.length > 0 && people > 0 ? [counted(people, 'person', 'people'), ...holdings] : holdings;
}
