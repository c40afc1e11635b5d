import { defineConfig } from '@playwright/test';

// Playwright drives only its own builds of these browsers, so here it just runs the tests.
export default defineConfig({
  testMatch: '*.others.ts',
  outputDir: '../../test-results/others',
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  // Software rendering is slow and uneven, so these only guard against hangs.
  timeout: 300_000,
  expect: { timeout: 90_000 },
  projects: [
    { name: 'firefox', use: { browserName: 'firefox' } },
    { name: 'webkit', use: { browserName: 'webkit' } },
  ],
});
