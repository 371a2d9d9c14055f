// Tries the readers on a folder of other people's files, which the project may not hold: FOLDER [CHECK…].
import { resolve } from 'node:path';
import { startVitest } from 'vitest/node';

const [folder, ...only] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder of samples.');
await startVitest('test', only, {
  config: false,
  watch: false,
  include: ['test/samples/*.check.ts'],
  testTimeout: 60_000,
  provide: { samples: resolve(folder) },
});
