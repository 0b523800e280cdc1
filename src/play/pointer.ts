import { type Cell, indexAt, NO_CELL, type Size } from '../engine/grid.ts';
import { type Input, MOVE_KINDS } from './input.ts';

/** Paths are stated in pixels of the classic cell, whatever size the game was played at. */
const CLASSIC_CELL = 16;

/** Where an input points, in cells. A key or a finger names a whole cell, and so its middle. */
export function pointOf(input: Input): Cell | undefined {
  if (!('x' in input)) return undefined;
  if (!MOVE_KINDS.some((kind) => kind === input.kind)) return input;
  return { x: Math.floor(input.x) + 0.5, y: Math.floor(input.y) + 0.5 };
}

/** The straight distances between successive points on the board. */
export function pathLength(size: Size, inputs: readonly Input[]): number {
  let length = 0;
  let last: Cell | undefined;
  for (const input of inputs) {
    const point = pointOf(input);
    if (!point || indexAt(size, point) === NO_CELL) continue;
    if (last) length += Math.hypot(point.x - last.x, point.y - last.y);
    last = point;
  }
  return length * CLASSIC_CELL;
}
