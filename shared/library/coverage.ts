import { sum } from '../collections.ts';
import { ARTS, type Art } from '../magic/arts.ts';
import type { BookText } from '../magic/facts.ts';

export interface Coverage {
  art: Art;
  /** Of the summa that goes highest, and of those the best. */
  summa: Pick<BookText, 'level' | 'quality'> | null;
  tractatus: number;
  /** What reading all its tractatus would give. */
  tractatusQuality: number;
}

/** How well each Art is served. Copies of one work count once. */
export function coverageOf(texts: readonly (BookText & { work: string })[]): Coverage[] {
  const bySubject = Map.groupBy(
    new Map(texts.map((text) => [text.work, text])).values(),
    ({ subject }) => subject,
  );
  return ARTS.map((art) => {
    const { summa = [], tractatus = [] } = Object.groupBy(bySubject.get(art) ?? [], ({ type }) => type);
    const [best] = summa.sort(
      (a, b) => (b.level ?? 0) - (a.level ?? 0) || (b.quality ?? 0) - (a.quality ?? 0),
    );
    return {
      art,
      summa: best ? { level: best.level, quality: best.quality } : null,
      tractatus: tractatus.length,
      tractatusQuality: sum(tractatus, ({ quality }) => quality ?? 0),
    };
  });
}
