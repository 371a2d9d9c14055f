import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const KEPT = 12;
const listIn = (dataFolder: string): string => join(dataFolder, 'recent.txt');

export function readRecent(dataFolder: string): string[] {
  const list = listIn(dataFolder);
  return existsSync(list) ? readFileSync(list, 'utf8').split('\n').filter(existsSync) : [];
}

export function rememberRecent(dataFolder: string, path: string): void {
  mkdirSync(dataFolder, { recursive: true });
  writeFileSync(
    listIn(dataFolder),
    [...new Set([path, ...readRecent(dataFolder)])].slice(0, KEPT).join('\n'),
  );
}
