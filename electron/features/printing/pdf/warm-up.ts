import { figures, table, words } from '#shared/documents/document.ts';
import { typeset } from './typeset.ts';

const PANGRAM = 'The quick brown fox jumps over the lazy dog: officially ×1,234.5 (+6, −7) £890';

let specimen: Promise<Uint8Array<ArrayBuffer>> | undefined;

async function setSpecimen(): Promise<Uint8Array<ArrayBuffer>> {
  const rows = Array.from({ length: 30 }, (_, row) => [
    { text: `${PANGRAM}${row}`.slice(row), aside: PANGRAM.slice(0, row) },
    { text: String(row), strong: true },
  ]);
  const sections = [{ title: '', blocks: table('Specimen', [words('Words'), figures('Row')], rows) }];
  const document = { above: PANGRAM, title: 'Specimen', edition: 'Draft', sections };
  return (await typeset({ document, cards: [], footer: 'Specimen' }, 'A4')).bytes;
}

/** A page to set and draw ahead of need, since the first takes several times as long as the next. */
export function warmUp(): Promise<Uint8Array<ArrayBuffer>> {
  specimen ??= setSpecimen();
  return specimen;
}
