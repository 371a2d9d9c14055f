import { Refusal } from '#shared/refusal.ts';

const NOT_WHOLE = 'is not whole JSON: it is cut short or damaged. Export it again.';

/** The documents in a JSON file, and its parts that cannot be read. Old compendium files hold one to a line. */
export function jsonDocuments(name: string, text: string): { documents: unknown[]; unreadable: string[] } {
  const parts = /^\{.*\}\s*\n\{/.test(text) ? text.split('\n') : [text];
  const unreadable: string[] = [];
  const documents = parts.flatMap((json, index) => {
    try {
      return json.trim() === '' ? [] : JSON.parse(json);
    } catch {
      // Nothing should come in beside half of a covenant.
      if (json.slice(0, 200).includes('"liber-gregis"')) throw new Refusal(`${name} ${NOT_WHOLE}`);
      unreadable.push(`${name}${parts.length > 1 ? `, line ${index + 1},` : ''} ${NOT_WHOLE}`);
      return [];
    }
  });
  return { documents, unreadable };
}
