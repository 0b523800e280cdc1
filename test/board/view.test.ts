import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  boardSize,
  edgeOf,
  indexOnScreen,
  overflows,
  placeAxis,
  screenCellOf,
  type View,
  visibleSpan,
} from '../../src/board/view.ts';

const RUNS = { seed: 1, numRuns: 500 };

const placings = fc.record({
  cells: fc.integer({ min: 1, max: 1000 }),
  cell: fc.integer({ min: 100, max: 12_800 }).map((hundredths) => hundredths / 100),
  stage: fc.integer({ min: 1, max: 4000 }),
  offset: fc.integer({ min: -20_000, max: 5000 }),
});

function viewOf(columns: number, rows: number, turned: boolean): View {
  const [x, y] = [columns, rows].map((cells) => placeAxis(cells, 10, 100, 0));
  return { ratio: 1, cell: 10, turned, overview: false, x, y };
}

test('an axis splits the board into what is before the stage, on it and after it', () => {
  expect(placeAxis(30, 10, 100, -45)).toMatchObject({
    start: 0,
    before: 45,
    length: 100,
    after: 155,
  });
  expect(placeAxis(5, 10, 100, 25)).toMatchObject({ start: 25, before: 0, length: 50, after: 0 });
});

test('however far the board is dragged, a cell of it stays on the stage', () => {
  fc.assert(
    fc.property(placings, ({ cells, cell, stage, offset }) => {
      const { start, before, length, after } = placeAxis(cells, cell, stage, offset);
      expect(before + length + after).toBe(Math.round(cells * cell));
      expect(Math.min(start, before, after)).toBeGreaterThanOrEqual(0);
      expect(start + length).toBeLessThanOrEqual(stage);
      expect(length).toBeGreaterThanOrEqual(Math.min(Math.floor(cell), stage));
    }),
    RUNS,
  );
});

test('the visible span is the lines that have a pixel in view', () => {
  fc.assert(
    fc.property(placings, ({ cells, cell, stage, offset }) => {
      const axis = placeAxis(cells, cell, stage, offset);
      const inView = Array.from({ length: cells }, (_, line) => line).filter(
        (line) => edgeOf(axis, cell, line + 1) > 0 && edgeOf(axis, cell, line) < axis.length,
      );
      expect(visibleSpan(axis, cell)).toEqual({ from: inView[0], to: inView[0] + inView.length });
    }),
    RUNS,
  );
});

test('an edge that falls on half a pixel belongs to the line that is painted there', () => {
  expect(visibleSpan(placeAxis(9, 12.5, 26, -12), 12.5)).toEqual({ from: 0, to: 3 });
});

test('a turned board is rotated clockwise, not mirrored', () => {
  const turned = viewOf(3, 5, true);
  expect(boardSize(turned)).toEqual({ width: 5, height: 3 });
  expect(indexOnScreen(turned, 0, 1)).toBe(11);
  expect(screenCellOf(turned, 11)).toEqual({ x: 0, y: 1 });
  expect(indexOnScreen(viewOf(3, 5, false), 2, 1)).toBe(5);
  expect(screenCellOf(viewOf(3, 5, false), 5)).toEqual({ x: 2, y: 1 });
});

test('a board overflows if either side is longer than the stage', () => {
  const views = [viewOf(10, 10, false), viewOf(11, 10, false), viewOf(10, 11, false)];
  expect(views.map(overflows)).toEqual([false, true, true]);
});
