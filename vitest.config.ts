import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Only a guard against hangs: no test may fail because the machine is busy.
    testTimeout: 120_000,
    hookTimeout: 600_000,
  },
});
