import { type Cell, cellAt, indexAt, NO_CELL, type Size } from '../../engine/grid.ts';
import type { Random } from '../random.ts';

type Mirror = (cell: Cell, size: Size) => Cell;

const across: Mirror = ({ x, y }, { width }) => ({ x: width - 1 - x, y });
const down: Mirror = ({ x, y }, { height }) => ({ x, y: height - 1 - y });
const turned: Mirror = (cell, size) => down(across(cell, size), size);

const SYMMETRIES = [[across], [down], [turned], [across, down, turned]];

/** What a shape is stamped with: dots, dashes, bars, diagonals, blocks or corners. */
// biome-ignore format: a row for each kind of stamp
const STAMPS = [
  [[[0, 0]]],
  [[[0, 0], [1, 0]], [[0, 0], [0, 1]]],
  [[[-1, 0], [0, 0], [1, 0]], [[0, -1], [0, 0], [0, 1]]],
  [[[-1, -1], [0, 0], [1, 1]], [[1, -1], [0, 0], [-1, 1]]],
  [[[0, 0], [1, 0], [0, 1], [1, 1]]],
  [[[0, 0], [1, 0], [0, 1]], [[0, 0], [-1, 0], [0, -1]]],
];

/** The last stamp may cover this many more cells in a hundred than were asked for. */
const EXCESS = 8;

/** The cells that a puzzle opens with: a symmetrical figure on about `percent` of the board. */
export function drawShape(size: Size, percent: number, random: Random): number[] {
  const cells = size.width * size.height;
  const mirrors = SYMMETRIES[random(SYMMETRIES.length)];
  const stamps = STAMPS[random(STAMPS.length)];
  const shape = new Set<number>();
  while (100 * shape.size < percent * cells) {
    const centre = cellAt(size, random(cells));
    for (const [x, y] of stamps[random(stamps.length)]) {
      const cell = { x: centre.x + x, y: centre.y + y };
      if (indexAt(size, cell) === NO_CELL) continue;
      for (const each of [cell, ...mirrors.map((mirror) => mirror(cell, size))])
        shape.add(indexAt(size, each));
    }
  }
  const isTooLarge = 100 * shape.size > (percent + EXCESS) * cells;
  return isTooLarge ? drawShape(size, percent, random) : [...shape];
}
