import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';

const MOST_BYTES = 1024 * 1024;

export const logPath = (dataFolder: string): string => join(dataFolder, 'liber-gregis.log');

/** Notes a fault for a bug report. Failing to log must never hide the fault itself. */
export function log(dataFolder: string, where: string, fault: unknown): void {
  const path = logPath(dataFolder);
  try {
    mkdirSync(dataFolder, { recursive: true });
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MOST_BYTES) renameSync(path, `${path}.old`);
    appendFileSync(
      path,
      `${new Date().toISOString()} ${where}\n${typeof fault === 'string' ? fault : inspect(fault)}\n\n`,
    );
  } catch {
    console.error(`${where}: ${JSON.stringify(fault instanceof Error ? fault.message : fault)}`);
  }
}
