import { describe, expect, test } from 'vitest';
import { deal } from '../../src/dealer/deal.ts';
import { seededRandom } from '../../src/dealer/random.ts';
import { LARGEST_DEVIATION, unevenness } from './chi-square.ts';

const level = { width: 4, height: 3, mines: 3 };
const start = { x: 0, y: 0 };
const CELLS = level.width * level.height;
const DEALS_PER_LAYOUT = 100;

/** Every layout that leaves `clear` free of mines. A layout is a number with one bit a cell. */
function allLayouts(clear) {
  return Array.from({ length: 2 ** CELLS }, (_, bits) => bits).filter(
    (bits) =>
      bits.toString(2).replaceAll('0', '').length === level.mines &&
      clear.every((index) => (bits & (1 << index)) === 0),
  );
}

/** Deals from the seeds "1", "2" and so on, and gives chi-square as a normal deviate. */
function deviation(dealer, clear) {
  const counts = new Map(allLayouts(clear).map((bits) => [bits, 0]));
  for (let seed = 1; seed <= counts.size * DEALS_PER_LAYOUT; seed++) {
    const bits = dealer(String(seed)).reduce((sum, mine, index) => sum | (mine << index), 0);
    if (!counts.has(bits)) throw new Error(`seed ${seed} breaks the rule`);
    counts.set(bits, counts.get(bits) + 1);
  }
  return unevenness([...counts.values()]);
}

/** The shortcut of the Windows game: a mine in the way moves to the first free cell. */
function dealByMovingMines(seed, clear) {
  const random = seededRandom(seed);
  const mines = new Set();
  while (mines.size < level.mines) mines.add(random(CELLS));
  for (const index of clear) mines.delete(index);
  for (let index = 0; mines.size < level.mines; index++) {
    if (!clear.includes(index)) mines.add(index);
  }
  return Array.from({ length: CELLS }, (_, index) => Number(mines.has(index)));
}

describe.each([
  ['safe', [0]],
  ['opening', [0, 1, 4, 5]],
])('under %s', (rule, clear) => {
  test('consecutive seeds give every layout equally often', () => {
    const dealer = (seed) => deal({ level, rule, seed, start }).layout.isMine;
    // Counts that are too even would also show that neighbouring seeds are related.
    expect(Math.abs(deviation(dealer, clear))).toBeLessThan(LARGEST_DEVIATION);
  });

  test('the same measure catches a dealer that moves mines out of the way', () => {
    const dealer = (seed) => dealByMovingMines(seed, clear);
    expect(deviation(dealer, clear)).toBeGreaterThan(3 * LARGEST_DEVIATION);
  });
});
