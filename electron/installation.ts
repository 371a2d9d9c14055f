import { join } from 'node:path';

// The build puts every bundle in dist/main; tests and benchmarks run this source as it stands.
const built = !import.meta.filename.endsWith('.ts');
const root = join(import.meta.dirname, built ? '../..' : '..');

/** Where the files that ship with the program are. */
export const installation = {
  root,
  migrations: join(root, 'migrations'),
  renderer: join(root, 'dist/renderer'),
  preload: join(root, 'dist/main/preload.cjs'),
  fonts: join(root, built ? 'dist/fonts' : 'node_modules/@expo-google-fonts/eb-garamond'),
  worker: (name: string): string =>
    join(root, built ? `dist/main/${name}-worker.js` : `electron/app/${name}-worker.ts`),
};
