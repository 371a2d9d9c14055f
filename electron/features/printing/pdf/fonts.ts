import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, type Font } from 'fontkit';
import { installation } from '../../../installation.ts';

const fileOf = (face: string): string => join(installation.fonts, face, `EBGaramond_${face}.ttf`);

/** pdfmake throws on a style that has no file, so all four are named. */
export const FACES = {
  normal: fileOf('400Regular'),
  bold: fileOf('600SemiBold'),
  italics: fileOf('400Regular_Italic'),
  bolditalics: fileOf('400Regular_Italic'),
};

let regular: Font | undefined;
function font(): Font {
  regular ??= create(readFileSync(FACES.normal)) as Font;
  return regular;
}

/** The characters of a text that would print as empty boxes. */
export const missingCharacters = (text: string): string[] =>
  [...new Set(text)].filter(
    (character) =>
      !/[\s\p{Cf}]/u.test(character) && !font().hasGlyphForCodePoint(character.codePointAt(0) ?? 0),
  );

/** In points, without kerning, which only ever tightens. */
export function widthOf(text: string, size: number): number {
  let units = 0;
  for (const character of text) units += font().glyphForCodePoint(character.codePointAt(0) ?? 0).advanceWidth;
  return (units * size) / font().unitsPerEm;
}
