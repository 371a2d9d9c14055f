import { join } from 'node:path';
import { type InlineConfig, mergeConfig } from 'vite';
import { ROOT } from './vite.renderer.ts';

/** Everything is bundled but what has native code or reads files of its own. */
export const mainConfig = (input: Record<string, string>, { selfContained = false } = {}): InlineConfig => ({
  configFile: false,
  root: ROOT,
  ssr: { noExternal: true, external: ['electron', 'better-sqlite3', 'pdfmake', 'fontkit', 'open'] },
  build: {
    ssr: true,
    target: 'node22',
    outDir: join(ROOT, 'dist/main'),
    emptyOutDir: false,
    rolldownOptions: { input, output: { chunkFileNames: '[name]-[hash].js', codeSplitting: !selfContained } },
  },
});

/** A sandboxed preload script cannot be an ES module. */
export const preloadConfig: InlineConfig = mergeConfig(mainConfig({ preload: 'electron/shell/preload.ts' }), {
  build: { rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } } },
});
