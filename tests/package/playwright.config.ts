import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config.ts';

export default defineConfig(usual, {
  testDir: '.',
  outputDir: '../../test-results',
  workers: 1,
  timeout: 600_000,
});
