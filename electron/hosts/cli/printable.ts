import { stripVTControlCharacters } from 'node:util';

/** Text from a file must not be able to command the terminal that shows it. */
export const printable = (text: string): string =>
  stripVTControlCharacters(text).replace(/(?![\n\t])\p{Cc}/gu, '');

/** All that the command line says goes through these two. */
export const say = (text: string): void => void process.stdout.write(`${printable(text)}\n`);
export const warn = (text: string): void => void process.stderr.write(`${printable(text)}\n`);
