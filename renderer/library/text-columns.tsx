import { isSpellText } from '#shared/items/magic.ts';
import { spellArtsText } from '#shared/library/text-words.ts';
import type { BookText } from '#shared/magic/facts.ts';
import type { Outputs } from '../api/types.ts';
import type { Column } from '../components/DataTable.tsx';
import { go } from '../components/route.ts';
import { Due } from '../loans/LoanList.tsx';

type Volume = Outputs['library']['list']['volumes'][number];

/** One text, or a volume that has none entered. */
export interface TextRow {
  id: number;
  title: string;
  volume: Volume;
  text: (BookText & { work: string }) | null;
}

export const rowsOf = (volumes: Volume[]): TextRow[] =>
  volumes
    .flatMap((volume) => (volume.texts.length > 0 ? volume.texts : [null]).map((text) => ({ volume, text })))
    .map(({ volume, text }, index) => {
      const own = text && (text.title || (volume.texts.length > 1 && isSpellText(text) ? text.subject : ''));
      return { id: index, title: own || volume.name, volume, text };
    });

const subjectOf = ({ text }: TextRow): string =>
  text && isSpellText(text) ? spellArtsText(text) : (text?.subject ?? '');

const figure = (title: string, key: 'level' | 'quality'): Column<TextRow> => ({
  title,
  width: 4.25,
  numeric: true,
  sortBy: ({ text }) => text?.[key] ?? -1,
  cell: ({ text }) => text?.[key],
});

const words = (title: string, width: number, wordsOf: (row: TextRow) => string): Column<TextRow> => ({
  title,
  width,
  sortBy: wordsOf,
  cell: (row) => <span title={wordsOf(row)}>{wordsOf(row)}</span>,
});

export const TEXT_COLUMNS: Column<TextRow>[] = [
  {
    title: 'Title',
    sortBy: ({ title }) => title,
    cell: ({ title, volume }) => (
      <>
        <button
          type="button"
          className="name"
          title={title}
          onClick={() => go({ screen: 'library', id: volume.id })}
        >
          {title}
        </button>{' '}
        {volume.copies > 1 && <span className="tag">{volume.copies} copies</span>}{' '}
        {volume.secret && <span className="tag">secret</span>}{' '}
        {volume.due !== null && <Due due={volume.due} />}
      </>
    ),
  },
  words('Type', 6.5, ({ text }) => text?.type ?? 'no texts yet'),
  words('Subject', 7, subjectOf),
  figure('Level', 'level'),
  figure('Quality', 'quality'),
  words('Author', 6.5, ({ text }) => text?.author ?? ''),
  words('Where', 7, ({ volume }) => volume.holder),
];

export const NARROW_COLUMNS = TEXT_COLUMNS.filter(
  ({ title }) => !['Type', 'Author', 'Where'].includes(title),
);
