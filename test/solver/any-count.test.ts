import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hintForAnyCount } from '../../src/coach/hint.ts';
import { indexAt } from '../../src/engine/grid.ts';
import { analyseForAnyCount, conflictsIn } from '../../src/solver/any-count.ts';
import { alteredPositions, enumerate, smallGames } from './brute-force.ts';

/** By covered cell: 0 or 1 if every layout of every count agrees, and otherwise NaN. */
function certaintiesOf(position) {
  const { covered, meetingAll } = enumerate(position);
  return covered.map((index, at) => {
    const seen = new Set(meetingAll.map(({ mines }) => (mines >> at) & 1));
    return [index, seen.size === 1 ? [...seen][0] : NaN];
  });
}

test('a cell is certain just when every layout of every count agrees on it', () => {
  fc.assert(
    fc.property(smallGames, ({ position }) => {
      const { mineChance } = analyseForAnyCount(position);
      const expected = certaintiesOf(position);
      expect(expected.map(([index]) => [index, mineChance[index]])).toEqual(expected);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('the hint names a cell that is safe for every count if there is one, and never guesses', () => {
  fc.assert(
    fc.property(smallGames, ({ position }) => {
      const safe = certaintiesOf(position).filter(([, chance]) => chance === 0);
      const { cell, steps } = hintForAnyCount(position, {});
      expect(safe.length > 0 ? safe.map(([index]) => index) : [null]).toContain(
        cell && indexAt(position, cell),
      );
      expect(steps.filter(({ usesMineCount }) => usesMineCount)).toEqual([]);
    }),
    { seed: 2, numRuns: 400 },
  );
});

test('conflicts are found just when no layout of any count fits', () => {
  fc.assert(
    fc.property(alteredPositions, (position) => {
      const fits = enumerate(position).meetingAll.length > 0;
      expect(conflictsIn(position, 5).length === 0).toBe(fits);
    }),
    { seed: 3, numRuns: 400 },
  );
});
