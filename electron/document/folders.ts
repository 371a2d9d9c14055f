import { readdirSync } from 'node:fs';

/** A folder that is missing, damaged or denied offers nothing, and must stop nothing else from working. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
