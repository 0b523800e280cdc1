// Makes a version's fixtures by using its build. test/release/README.md describes them.

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { startVitest } from 'vitest/node';
import { projectPath } from './project.mjs';

const [release = '', version = '', ...parts] = process.argv.slice(2);
if (!/^version-\d+$/.test(version) || !existsSync(resolve(release, 'dist', 'node'))) {
  console.error(
    'usage: node scripts/pin-release.mjs BUILT-CHECKOUT version-N [programs] [links] [page] [terminal]',
  );
  process.exit(2);
}

// The test runner loads the TypeScript that drives the page and the terminal, and cleans up after it.
await startVitest('test', parts, {
  root: projectPath(),
  include: ['test/release/record/*.record.ts'],
  env: { SUREFOOT_RELEASE: resolve(release), SUREFOOT_VERSION: version },
  fileParallelism: false,
  testTimeout: 600_000,
  watch: false,
});
