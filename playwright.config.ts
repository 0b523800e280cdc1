import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, chromiumPath } from './test/support/browsers.mjs';

const port = process.env.SUREFOOT_TEST_PORT ?? '4199';
const baseURL = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: 'test/browser',
  // The source's own one maps a library to a file of types, which cannot be run.
  tsconfig: 'test/tsconfig.json',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Only guards against hangs: no test may fail because the machine is busy.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL,
    locale: 'en-US',
    // Only the tests of offline play want every file fetched again for the cache.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: chromiumPath(), args: CHROMIUM_FLAGS },
  },
  webServer: {
    command: `node dist/node/cli/main.js web --port ${port} --no-open --rooms-per-address 1000`,
    url: baseURL,
    env: { SUREFOOT_DATA: 'test-results/data' },
  },
});
