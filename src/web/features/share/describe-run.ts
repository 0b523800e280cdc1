import { type Run, solvedBy } from '../../../play/challenge.ts';
import { area, describeTime } from '../../shell/words.ts';
import { wholeShare } from '../figures/numbers.ts';

const words = area('share');

/** `total` is the board's 3BV. */
export function describeRun(run: Run, total: number): string {
  const { lostAt, assisted } = words.value;
  const result = run.won
    ? describeTime(run.timeMs)
    : lostAt({ percent: wholeShare(solvedBy(run) / total) });
  return run.assisted ? assisted({ result }) : result;
}
