import { cpSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from 'vite';
import { FACES } from '../electron/features/printing/pdf/fonts.ts';
import { installation } from '../electron/installation.ts';
import { mainConfig, preloadConfig } from './vite.main.ts';
import { ROOT, rendererConfig } from './vite.renderer.ts';

rmSync(join(ROOT, 'dist'), { recursive: true, force: true });

const configs = [
  rendererConfig,
  mainConfig({ main: 'electron/main.ts', cli: 'electron/hosts/cli/main.ts' }),
  preloadConfig,
  // One file each, since a worker in a packaged app cannot be relied on to import its neighbours.
  ...['planning-worker', 'document-worker', 'task-worker'].map((name) =>
    mainConfig({ [name]: `electron/app/${name}.ts` }, { selfContained: true }),
  ),
];
await Promise.all(configs.map((config) => build({ ...config, logLevel: 'warn' })));

for (const file of [...Object.values(FACES), join(installation.fonts, 'LICENSE_FONT')]) {
  cpSync(file, join(ROOT, 'dist/fonts', relative(installation.fonts, file)));
}
