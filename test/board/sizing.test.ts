import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fittingCell, isBetterTurned, LARGEST_CELL, suitableCell } from '../../src/board/sizing.ts';
import { NAMED_LEVELS } from '../../src/engine/level.ts';
import { cellSizesFor, panelUnit, roomInWindow } from '../../src/web/game/window-size.ts';

const { beginner, intermediate, expert } = NAMED_LEVELS;
const HUGE = { width: 1000, height: 1000 };
const PHONE = { width: 352, height: 573, fillsPage: true };
const DESK = { width: 1920, height: 1080, fillsPage: false };

const roomOf = (page) => (cell) => (page.fillsPage ? page : roomInWindow(page, cell));
const cellFor = (page, board) =>
  suitableCell(fittingCell(roomOf(page), board), cellSizesFor(0, page.fillsPage));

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
        const stage = roomOf(room)(cell);
        return width * cell <= stage.width + 1e-6 && height * cell <= stage.height + 1e-6;
      };
      const cell = fittingCell(roomOf(room), { width, height });
      expect(fits(cell)).toBe(true);
      expect(cell).toBeLessThanOrEqual(LARGEST_CELL);
      expect(cell < LARGEST_CELL && fits(cell + 1)).toBe(false);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a board is shown whole while its cells are playable, and scrolls otherwise', () => {
  expect(cellFor(PHONE, intermediate)).toBe(22);
  expect(cellFor(PHONE, HUGE)).toBe(32);
  expect(cellFor(DESK, HUGE)).toBe(24);
});

test('a small board does not grow to fill a large screen', () => {
  expect(cellFor(DESK, beginner)).toBe(40);
  expect(cellFor(PHONE, { width: 2, height: 2 })).toBe(64);
});

test('only a wide board with small cells turns, and only in an upright room', () => {
  expect(isBetterTurned(roomOf(PHONE), expert)).toBe(true);
  expect(isBetterTurned(roomOf(PHONE), intermediate)).toBe(false);
  expect(isBetterTurned(roomOf(PHONE), { width: 5, height: 3 })).toBe(false);
  expect(isBetterTurned(roomOf({ ...PHONE, width: 600, height: 348 }), expert)).toBe(false);
});

test("a window's panel grows with the cells, within limits", () => {
  expect([4, 16, 32, 128].map((cell) => panelUnit(DESK, cell))).toEqual([1, 1, 2, 2.5]);
  expect(panelUnit({ ...DESK, height: 480 }, 128)).toBe(1.5);
});
