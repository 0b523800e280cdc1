import { expect, test } from 'vitest';
import { percent, wholePercent } from '../../src/coach/percent.ts';

test.each([
  [0, '0%', 0],
  [0.004, '<1%', 1],
  [0.006, '1%', 1],
  [0.994, '99%', 99],
  [0.996, '>99%', 99],
  [1, '100%', 100],
])('a chance of %d never reads as more certain than it is', (chance, inWords, inCell) => {
  expect([percent(chance), wholePercent(chance)]).toEqual([inWords, inCell]);
});
