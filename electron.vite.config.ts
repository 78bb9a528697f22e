import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: {
    build: { rollupOptions: { input: { app: 'main/app/main.ts', cli: 'main/cli/main.ts' } } },
  },
  preload: {
    build: {
      // A sandboxed preload cannot be an ES module.
      rollupOptions: { input: 'main/app/preload.ts', output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [svelte({ configFile: false })],
    build: { minify: true, assetsInlineLimit: 0, rollupOptions: { input: 'renderer/index.html' } },
  },
});
