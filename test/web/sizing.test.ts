import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NAMED_LEVELS } from '../../src/engine/level.ts';
import {
  fittingCell,
  isBetterTurned,
  LARGEST_CELL,
  largestStage,
  panelUnit,
  suitableCell,
} from '../../src/web/board/sizing.ts';

const { beginner, intermediate, expert } = NAMED_LEVELS;
const HUGE = { width: 1000, height: 1000 };
const PHONE = { width: 352, height: 573, fillsPage: true };
const DESK = { width: 1920, height: 1080, fillsPage: false };

test('the fitting cell shows the whole board, and one a pixel larger would not', () => {
  const rooms = fc.record({
    width: fc.integer({ min: 300, max: 4000 }),
    height: fc.integer({ min: 300, max: 2200 }),
    fillsPage: fc.boolean(),
  });
  const side = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 1000 }));
  fc.assert(
    fc.property(rooms, side, side, (room, width, height) => {
      const fits = (cell: number) => {
        const stage = largestStage(room, cell);
        return width * cell <= stage.width + 1e-6 && height * cell <= stage.height + 1e-6;
      };
      const cell = fittingCell(room, { width, height });
      expect(fits(cell)).toBe(true);
      expect(cell).toBeLessThanOrEqual(LARGEST_CELL);
      expect(cell < LARGEST_CELL && fits(cell + 1)).toBe(false);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a board is shown whole while its cells are playable, and scrolls otherwise', () => {
  expect(suitableCell(PHONE, intermediate)).toBe(22);
  expect(suitableCell(PHONE, HUGE)).toBe(32);
  expect(suitableCell(DESK, HUGE)).toBe(24);
});

test('a small board does not grow to fill a large screen', () => {
  expect(suitableCell(DESK, beginner)).toBe(40);
  expect(suitableCell(PHONE, { width: 2, height: 2 })).toBe(64);
});

test('only a wide board with small cells turns, and only on an upright touch screen', () => {
  expect(isBetterTurned(PHONE, expert)).toBe(true);
  expect(isBetterTurned(PHONE, intermediate)).toBe(false);
  expect(isBetterTurned(PHONE, { width: 5, height: 3 })).toBe(false);
  expect(isBetterTurned({ ...PHONE, width: 600, height: 348 }, expert)).toBe(false);
  expect(isBetterTurned({ width: 600, height: 1000, fillsPage: false }, expert)).toBe(false);
});

test("a window's panel grows with the cells, within limits", () => {
  expect([4, 16, 32, 128].map((cell) => panelUnit(DESK, cell))).toEqual([1, 1, 2, 2.5]);
  expect(panelUnit({ ...DESK, height: 480 }, 128)).toBe(1.5);
});
