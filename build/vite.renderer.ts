import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import type { InlineConfig } from 'vite';

export const ROOT = join(import.meta.dirname, '..');

export const rendererConfig: InlineConfig = {
  configFile: false,
  root: join(ROOT, 'renderer'),
  plugins: [react()],
  // The handler puts a fresh nonce in its place.
  html: { cspNonce: 'CSP_NONCE' },
  build: {
    outDir: join(ROOT, 'dist/renderer'),
    emptyOutDir: true,
    target: 'esnext',
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
  },
};
