import { spellArtsText } from '#shared/library/text-words.ts';
import type { Caller } from '../../app/router.ts';
import { asJson, textTable } from './text-table.ts';

/** A row for each text, and one for a book with none entered. */
export async function showLibrary(api: Caller, json: boolean): Promise<string> {
  const rows = (await api.library.list()).volumes.flatMap(({ name, texts, holder, owner, copies }) =>
    (texts.length > 0 ? texts : [null]).map((text) => ({
      title: text?.title || name,
      type: text?.type ?? null,
      subject: text?.subject ?? null,
      arts: (text && spellArtsText(text)) || null,
      level: text?.level ?? null,
      quality: text?.quality ?? null,
      author: text?.author || null,
      language: text?.language || null,
      volume: name,
      copies,
      holder,
      owner,
    })),
  );
  if (json) return asJson(rows);
  return textTable(
    ['Title', 'Type', 'Subject', 'Arts', 'Level', 'Quality', 'Author', 'Holder'],
    rows.map(({ title, type, subject, arts, level, quality, author, holder }) =>
      [title, type, subject, arts, level, quality, author, holder].map((cell) => cell ?? ''),
    ),
  );
}
