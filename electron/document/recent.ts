import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeSafely } from './write-safely.ts';

const KEPT = 12;
const listIn = (dataFolder: string): string => join(dataFolder, 'recent.txt');

/** The app starts as well without it. */
export function readRecent(dataFolder: string): string[] {
  try {
    return readFileSync(listIn(dataFolder), 'utf8').split('\n').filter(existsSync);
  } catch {
    return [];
  }
}

export function rememberRecent(dataFolder: string, path: string): void {
  mkdirSync(dataFolder, { recursive: true });
  writeSafely(listIn(dataFolder), [...new Set([path, ...readRecent(dataFolder)])].slice(0, KEPT).join('\n'));
}
