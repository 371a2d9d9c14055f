import { hash } from 'node:crypto';
import { html } from 'hono/html';
import type { z } from 'zod';
import { type Art, abbreviate } from '#shared/magic/arts.ts';
import { FLAG_SCOPE } from '../../../formats/foundry/flags.ts';

/** An actor, or one of its items. */
export interface FoundryDocument {
  name: string;
  type: string;
  system: Record<string, unknown>;
  _id?: string;
  items?: FoundryDocument[];
  effects?: object[];
  flags?: object;
}

/** Sixteen letters and digits, the same in every export. */
export const idFor = (...parts: unknown[]): string => hash('sha1', JSON.stringify(parts)).slice(0, 16);

export const withIds = (rows: FoundryDocument[]): FoundryDocument[] =>
  rows.map((row, index) => ({ _id: idFor(row.type, row.name, index), ...row }));

export const artKey = (art: Art): string => abbreviate(art).toLowerCase();

/** Foundry makes a roll of "[[1d10]]" and a link of "@UUID[…]", unless an unseen word joiner is in the way. */
const inert = (text: string): string => text.replace(/\[(?=\[)|@(?=\w+\[)/g, '$&\u2060');

/** Text for one of Foundry's HTML fields, a paragraph to a line. */
export const paragraphs = (...texts: (string | false | null)[]): string =>
  texts
    .flatMap((text) => (text || '').split(/\r?\n/))
    .filter((line) => line.trim() !== '')
    .map((line) => html`<p>${inert(line)}</p>`)
    .join('');

const withoutProse = (document: FoundryDocument): unknown =>
  JSON.parse(
    JSON.stringify(document, (key, value) =>
      typeof value === 'string' && ['description', 'biography', 'secrets'].includes(key) ? undefined : value,
    ),
  );

/** The document, with the exact facts and a record of how it was written. */
export const flagged = <Shape extends z.ZodType>(
  document: FoundryDocument,
  shape: Shape,
  facts: Omit<z.input<Shape>, 'was'>,
): FoundryDocument => ({
  ...document,
  flags: { [FLAG_SCOPE]: shape.parse({ ...facts, was: withoutProse(document) }) },
});
