import fc from 'fast-check';
import { expect, test } from 'vitest';
import { histogram, median, runningMean, runsOf } from '../../src/web/features/history/series.ts';

test('medians, running means and runs', () => {
  expect([median([9, 1, 4]), median([10, 1, 4, 2])]).toEqual([4, 3]);
  expect(runningMean([2, 4, 9, 1], 2)).toEqual([2, 3, 6.5, 5]);
  expect(runsOf([1, 2, 3, 4, 5], 2)).toEqual([
    [1, 2],
    [3, 4, 5],
  ]);
  expect(runsOf([1], 8)).toEqual([[1]]);
});

test('an outlier gets a bin of its own and widens no other', () => {
  expect(histogram([0.3, 0.35, 0.4, 0.5, 3600])).toEqual([
    { from: 0.3, to: 0.4, count: 2 },
    { from: 0.4, to: 0.5, count: 1 },
    { from: 0.5, to: 0.6, count: 1 },
    { from: 0.6, to: Infinity, count: 1 },
  ]);
});

test('each of a few bins counts the values in its range', () => {
  const seconds = fc.array(
    fc.nat(1e6).map((ms) => ms / 1000),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(seconds, (values) => {
      const bins = histogram(values);
      expect(bins.length).toBeLessThanOrEqual(17);
      expect(bins.reduce((sum, { count }) => sum + count, 0)).toBe(values.length);
      for (const { from, to, count } of bins) {
        expect(count).toBe(values.filter((value) => value >= from && value < to).length);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
