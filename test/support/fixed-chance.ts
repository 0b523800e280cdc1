// A game without a seed draws one from `crypto`. Each test draws the same ones on every run, so
// that none passes or fails by chance.

import { beforeEach } from 'vitest';
import { seededRandom } from '../../src/dealer/random.ts';

beforeEach(({ task }) => {
  const random = seededRandom(task.name);
  crypto.getRandomValues = (words) => words.map(() => random(2 ** 32));
});
