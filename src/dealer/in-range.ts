import { bbbv } from '../engine/bbbv.ts';
import { SurefootError } from '../engine/problems.ts';
import { type Deal, type DealRequest, deal } from './deal.ts';

export interface BbbvRange {
  readonly least: number;
  readonly most: number;
}

/** In cells dealt: some thousands of Expert boards. A no-guess board takes about five times the work. */
const BUDGET = 3_000_000;
const NO_GUESS_WORK = 5;
const FIENDISH_WORK = 200;

/** Deals again and again, until a board's 3BV is in the range. */
export function dealInRange(
  request: DealRequest,
  { least, most }: BbbvRange,
  onProgress?: (spent: number) => void,
): Deal {
  const { level, rule, grade, seed } = request;
  const work = grade === 'fiendish' ? FIENDISH_WORK : rule === 'no-guess' ? NO_GUESS_WORK : 1;
  const tries = Math.ceil(BUDGET / (level.width * level.height * work));
  const seen = { least: Infinity, most: 0 };
  for (let done = 0; done < tries; done++) {
    const dealt = deal({ ...request, seed: `${seed}/${done}` });
    const found = bbbv(dealt.layout);
    if (found >= least && found <= most) return dealt;
    [seen.least, seen.most] = [Math.min(seen.least, found), Math.max(seen.most, found)];
    if (done % Math.ceil(tries / 50) === 0) onProgress?.(done / tries);
  }
  throw new SurefootError('bbbv-out-of-reach', { tries, ...seen });
}
