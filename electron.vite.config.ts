import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { glyphs } from './scripts/glyphs.js';

export default defineConfig({
  main: {
    build: {
      rollupOptions: {
        input: { app: 'main/app/main.ts', cli: 'main/cli/main.ts', lab: 'main/lab/worker.ts' },
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload cannot be an ES module.
      rollupOptions: { input: 'main/app/preload.ts', output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [glyphs(), svelte({ configFile: false })],
    build: { minify: true, assetsInlineLimit: 0, rollupOptions: { input: 'renderer/index.html' } },
  },
});
