import { type Run, solvedBy } from '../../../play/challenge.ts';
import { area, describeTime } from '../../shell/words.ts';

const words = area('share');

/** Rounded down, so that only a cleared board is at 100. */
export function percentOf(solved: number, total: number): number {
  return Math.floor((100 * solved) / total);
}

/** `total` is the board's 3BV. */
export function describeRun(run: Run, total: number): string {
  const { lostAt, assisted } = words.value;
  const result = run.won
    ? describeTime(run.timeMs)
    : lostAt({ percent: percentOf(solvedBy(run), total) });
  return run.assisted ? assisted({ result }) : result;
}
