import { stripVTControlCharacters } from 'node:util';

/** Text from a file must not be able to command the terminal that shows it. */
export const printable = (text: string): string =>
  stripVTControlCharacters(text).replace(/(?![\n\t])\p{Cc}/gu, '');
