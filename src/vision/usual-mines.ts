import type { Size } from '../engine/grid.ts';
import { type Level, NAMED_LEVELS, RANKED_LEVELS } from '../engine/level.ts';
import { depthOf, type Side } from '../engine/sides.ts';

const CLASSIC_LEVELS: Level[] = [...Object.values(RANKED_LEVELS), NAMED_LEVELS.beginner];
const USUAL_LEVELS = [
  ...CLASSIC_LEVELS,
  ...Object.values(NAMED_LEVELS),
  // Google's three.
  { width: 10, height: 8, mines: 10 },
  { width: 18, height: 14, mines: 40 },
  { width: 24, height: 20, mines: 99 },
];

/** The mines of a well-known level of that size, lying either way. */
export function usualMines({ width, height }: Size): number | undefined {
  return USUAL_LEVELS.find(
    (level) =>
      level.width + level.height === width + height && [width, height].includes(level.width),
  )?.mines;
}

/** Whether more lines on that side would make one of the classic levels. */
export function isShortOfUsual(size: Size, side: Side): boolean {
  const depth = depthOf(size, side);
  const length = size.width + size.height - depth;
  return CLASSIC_LEVELS.some(
    ({ width, height }) => [width, height].includes(length) && width + height - length > depth,
  );
}
