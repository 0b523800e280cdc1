import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SHARED = fileURLToPath(new URL('../../../shared', import.meta.url));

/** A path in `../shared`, the folder of samples and reference programs beside the checkout. */
export const sharedPath = (...parts: string[]): string => join(SHARED, ...parts);

/** For `describe.skipIf(!hasShared)`, so that a plain clone passes its tests. */
export const hasShared = existsSync(sharedPath('formats', 'samples'));

if (!hasShared && process.env.CI) {
  throw new Error(`${SHARED} is missing, and CI may not skip the tests that read it`);
}
