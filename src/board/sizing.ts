import type { Cell, Size } from '../engine/grid.ts';
import { CELL_UNITS } from './art/art.ts';
import type { CellSizes } from './config.ts';

/** The most room that the board may take at a cell size. All lengths here are in CSS pixels. */
export type Room = (cell: number) => Size;

/** Below this size, the board becomes an overview. */
export const SMALLEST_READABLE_CELL = 12;
export const LARGEST_CELL = 128;
export const PLAYABLE_CELL = 32;

/** The largest cell at which the whole board is in view. */
export function fittingCell(room: Room, board: Size): number {
  const fitAt = (cell: number): number => {
    const { width, height } = room(cell);
    return Math.min(width / board.width, height / board.height);
  };
  // The room can shrink as the cells grow, so the answer has to be searched for.
  let cell = LARGEST_CELL;
  while (cell > CELL_UNITS && fitAt(cell) < cell) cell--;
  return Math.max(0.05, Math.min(LARGEST_CELL, cell + 0.99, fitAt(cell + 0.99)));
}

export function suitableCell(fitting: number, { smallest, largest, scrolled }: CellSizes): number {
  return fitting < smallest ? scrolled : Math.min(fitting, largest);
}

/** A board goes on its side if that suits the room's shape, and its cells would be small otherwise. */
export function isBetterTurned(room: Room, { width, height }: Size): boolean {
  const upright = fittingCell(room, { width, height });
  const turned = fittingCell(room, { width: height, height: width });
  return upright < PLAYABLE_CELL && turned > upright * 1.1;
}

/** The columns and rows that some cells stretch over, with one more on each side. */
export function spanOf(cells: readonly Cell[]): Size {
  const along = (lines: number[]): number =>
    Math.max(1, Math.max(...lines) - Math.min(...lines) + 3);
  return { width: along(cells.map(({ x }) => x)), height: along(cells.map(({ y }) => y)) };
}
