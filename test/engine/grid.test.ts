import { expect, test } from 'vitest';
import { cellName, indexAt, NO_CELL, parseCell } from '../../src/engine/grid.ts';
import { refusal } from '../support/games.ts';

const EXPERT = { width: 30, height: 16 };

test.each([
  ['A1', 0, 0],
  ['C2', 2, 1],
  ['Z1', 25, 0],
  ['AA1', 26, 0],
  ['AD16', 29, 15],
  [' c 2 ', 2, 1],
  ['Ｃ２', 2, 1],
])('%j is the cell at %i, %i', (text, x, y) => {
  expect(parseCell(text, EXPERT)).toEqual({ x, y });
});

test('every column of the widest board has a name that reads back', () => {
  const cells = Array.from({ length: 1000 }, (_, x) => ({ x, y: 999 - x }));
  const size = { width: 1000, height: 1000 };
  expect(cells.map((cell) => parseCell(cellName(cell), size))).toEqual(cells);
  expect(cellName({ x: 999, y: 999 })).toBe('ALL1000');
});

test.each(['', 'C', '3', '3C', 'C-3', 'C3.5', 'C3 D4'])('%j is no cell', (text) => {
  expect(refusal(() => parseCell(text, EXPERT))).toEqual({ code: 'bad-cell', text });
});

test.each(['A0', 'A17', 'AE1'])('%s is off the board', (name) => {
  const expected = { code: 'cell-off-board', name, last: 'AD16' };
  expect(refusal(() => parseCell(name, EXPERT))).toEqual(expected);
});

test.each([
  [2.99, 1.5, 32],
  [0, -0.01, NO_CELL],
  [-0.01, 1, NO_CELL],
  [30, 0, NO_CELL],
  [0, 16, NO_CELL],
  [Number.NaN, 0, NO_CELL],
])('the point %d, %d has the index %i', (x, y, index) => {
  expect(indexAt(EXPERT, { x, y })).toBe(index);
});
