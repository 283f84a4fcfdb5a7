import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests',
  testMatch: '*.spec.mjs',
  // The source's settings map some packages to their types alone.
  tsconfig: 'tests/tsconfig.json',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  // A right program can miss a time limit on a busy machine, so scripts/test runs the tests tagged @alone one at a time.
  projects: [
    { name: 'together', grepInvert: /@alone/ },
    { name: 'alone', grep: /@alone/ },
  ],
  use: {
    viewport: { width: 1320, height: 830 },
    locale: 'en',
    actionTimeout: 15_000,
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
