import { NO_UNIT, type Survey, survey } from '../engine/bbbv.ts';
import { isOpen } from '../engine/position.ts';
import type { Recording } from './setup.ts';
import { playThrough, type Step } from './steps.ts';

export interface ProgressPoint {
  /** Game time, from the first opening. It never goes back. */
  readonly timeMs: number;
  readonly solvedBbbv: number;
}

/** Solved 3BV over time: a point for each move that changed it. Only an undo lowers it. */
export function progressOf(recording: Recording): ProgressPoint[] {
  const { game, steps } = playThrough(recording);
  if (!game.layout) return [];
  const points: ProgressPoint[] = [];
  solvedAfterEach(steps, survey(game.layout)).forEach((solvedBbbv, step) => {
    const last = points.at(-1) ?? { timeMs: 0, solvedBbbv: 0 };
    const timeMs = Math.max(last.timeMs, steps[step].elapsedMs);
    if (solvedBbbv !== last.solvedBbbv) points.push({ timeMs, solvedBbbv });
  });
  return points;
}

/** Lone numbers opened, plus openings whose zeros are all open, after each step. */
export function solvedAfterEach(steps: readonly Step[], { units, bbbv }: Survey): number[] {
  const covered = new Int32Array(bbbv);
  for (const unit of units) if (unit !== NO_UNIT) covered[unit]++;
  let solved = 0;
  return steps.map(({ cells, before, after }) => {
    cells.forEach((cell, change) => {
      const unit = units[cell];
      if (unit === NO_UNIT) return;
      if (covered[unit] === 0) solved--;
      covered[unit] += Number(isOpen(before[change])) - Number(isOpen(after[change]));
      if (covered[unit] === 0) solved++;
    });
    return solved;
  });
}
