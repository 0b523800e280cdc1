import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { dealPuzzle } from '../../dist/node/index.js';
import { hasShared } from '../support/shared.ts';
import { clearsBySingles, fieldOf, hardMomentsOf } from './independent.ts';

const TIERS = [
  { tier: 1, cells: 64, least: 0, most: 0, print: '071c4b52c84e936d' },
  { tier: 2, cells: 64, least: 0, most: 0, print: '935259234233d7d4' },
  { tier: 3, cells: 64, least: 1, most: 1, print: '1cc8702ff85f36ac' },
  { tier: 4, cells: 64, least: 2, most: 3, print: '9720aaafef1af8a9' },
  { tier: 5, cells: 100, least: 4, most: 6, print: '14bc80bffb58ad88' },
  { tier: 6, cells: 144, least: 7, most: Infinity, print: '51215e2dcef82096' },
];

function startOf({ layout, position }) {
  return fieldOf(
    layout,
    [...position.tiles.keys()].filter((index) => position.tiles[index] <= 8),
  );
}

function expectTier(puzzle) {
  const { tier, cells, least, most } = TIERS[puzzle.tier - 1];
  const { position, seed } = puzzle;
  const field = startOf(puzzle);
  expect(field.view.map((number) => (number < 0 ? 9 : number))).toEqual([...position.tiles]);
  expect(field.mines).toBe(position.mines);
  expect(position.tiles.length).toBeLessThanOrEqual(cells);
  const marks = [field.left];
  const { solvable, hard, counting, left } = hardMomentsOf(field);
  expect(solvable, seed).toBe(true);
  expect(hard, seed).toBeGreaterThanOrEqual(least);
  expect(hard, seed).toBeLessThanOrEqual(most);
  if (tier <= 2)
    expect([counting, clearsBySingles(startOf(puzzle))], seed).toEqual([0, tier === 1]);
  marks.push(...left, 0);
  const longestRun = Math.max(...marks.slice(1).map((mark, at) => marks[at] - mark));
  // 14% of the largest board.
  if (tier >= 3) expect(longestRun, seed).toBeLessThanOrEqual(20);
}

// Links and saved puzzles hold only a tier and a seed. If this fails, mend the dealer and not the figures.
test.each(TIERS)('the puzzles of tier $tier never change', ({ tier, print }) => {
  const hash = createHash('sha256');
  for (const seed of ['a', 'b', 'daily-2030-01-15', '谜']) {
    const { layout, position } = dealPuzzle({ tier, seed });
    hash.update(`${layout.width}`).update(layout.isMine).update(position.tiles);
  }
  expect(hash.digest('hex').slice(0, 16)).toBe(print);
});

describe.skipIf(!hasShared)('by the independent counter', () => {
  test.each(TIERS)(
    '200 puzzles of tier $tier meet it, and differ',
    { timeout: 900_000 },
    async ({ tier }) => {
      const shapes = new Set();
      for (let number = 0; number < 200; number++) {
        const puzzle = dealPuzzle({ tier, seed: `${number}` });
        expectTier(puzzle);
        shapes.add(puzzle.position.tiles.map((tile) => Number(tile > 8)).join());
        // The runner has to be heard from now and then.
        await new Promise(setImmediate);
      }
      expect(shapes.size).toBeGreaterThan(170);
    },
  );

  test.each([
    [1, 8, 8],
    [1, 16, 4],
    [2, 5, 12],
    [3, 16, 4],
    [4, 8, 8],
    [5, 7, 14],
    [6, 12, 12],
  ])('tier %i can be asked for at %ix%i', (tier, width, height) => {
    const puzzle = dealPuzzle({ tier, seed: 'a', size: { width, height } });
    expect(puzzle.layout).toMatchObject({ width, height });
    expectTier(puzzle);
  });
});

test.each([
  [{ tier: 7 }, '"7" is not a tier: use a number from 1 to 6'],
  [{ tier: 2.5 }, '"2.5" is not a tier'],
  [
    { tier: 6, size: { width: 6, height: 6 } },
    'takes from 120 to 144 cells, with no side under 10; tier 3 would work',
  ],
  [{ tier: 1, size: { width: 1, height: 40 } }, 'with no side under 4'],
  [{ tier: 4, size: { width: 9, height: 9 } }, 'tier 5 would work'],
])('%j is refused', (request, message) => {
  expect(() => dealPuzzle(request)).toThrow(message);
});
