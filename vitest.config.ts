import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/fixed-chance.ts'],
    // As Node would load it: the runner's own loader makes hot loops several times slower.
    server: { deps: { external: [/\/dist\/node\//] } },
    expect: { requireAssertions: true },
    maxWorkers: '100%',
    // Only a guard against hangs: no test may fail because the machine is busy.
    testTimeout: 120_000,
    hookTimeout: 600_000,
  },
});
