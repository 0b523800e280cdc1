import { readFileSync } from 'node:fs';
import { hasShared, sharedPath } from '../support/shared.ts';

export const sample = (name: string) => readFileSync(sharedPath('formats', 'samples', name));

/** Other programs' readings of each sample. Empty without the shared folder. */
export const EXPECTED = hasShared ? JSON.parse(String(sample('expected.json'))).files : {};

export const READABLE = Object.keys(EXPECTED).filter((name) => !EXPECTED[name].reject);
