// A game without a seed draws one from `crypto`. Each test draws the same ones on every run, so
// that none passes or fails by chance.

import { createHash } from 'node:crypto';
import { beforeEach } from 'vitest';

beforeEach(({ task }) => {
  let draws = 0;
  crypto.getRandomValues = (array) => {
    const bytes = createHash('shake128', { outputLength: array.byteLength })
      .update(`${task.name} ${draws++}`)
      .digest();
    new Uint8Array(array.buffer, array.byteOffset, array.byteLength).set(bytes);
    return array;
  };
});
