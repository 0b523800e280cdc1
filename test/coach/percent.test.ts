import { expect, test } from 'vitest';
import { percent } from '../../src/play/percent.ts';

test.each([
  [0, '0%'],
  [0.004, '<1%'],
  [0.006, '1%'],
  [0.994, '99%'],
  [0.996, '>99%'],
  [1, '100%'],
])('a chance of %d never reads as more certain than it is', (chance, inWords) => {
  expect(percent(chance)).toBe(inWords);
});
