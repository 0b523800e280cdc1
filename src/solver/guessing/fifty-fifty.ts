import type { Count, Counter } from '../counting/counter.ts';
import { type Knowledge, MINE, OUTSIDE, SAFE, UNKNOWN } from '../knowledge.ts';
import { AROUND, lowestBit, sizeOf } from '../masks.ts';
import { frontierOf } from './candidates.ts';
import { T } from './tuning.ts';

/** Counts come back through logarithms, so equal ones differ by rounding. */
const SAME_CHANCE = 1e-7;

/** Of a chain. A longer one is all but sure to be told apart somewhere. */
const LONGEST_SIDE = 12;

/**
 * Cells that hold mines on one side or on the other, in such a way that no number can ever tell
 * which, provided that the `enablers` are mines: they are the only cells that would see a difference.
 */
export interface FiftyFifty {
  readonly sides: readonly [readonly number[], readonly number[]];
  readonly enablers: readonly number[];
}

/** The 50/50s that the frontier has, or may turn out to have: pairs, 2x2 boxes and chains. */
export function findFiftyFifties(counter: Counter, count: Count): FiftyFifty[] {
  const { knowledge } = counter;
  const { state, clues, stride } = knowledge;
  const found: FiftyFifty[] = [];
  const consider = (one: number[], other: number[]): void => {
    const enablers = enablersOf(knowledge, one, other);
    if (enablers && enablers.length <= T.missing) found.push({ sides: [one, other], enablers });
  };
  const isFrontier = (spot: number): boolean => state[spot] === UNKNOWN && clues[spot] !== 0;
  const chained = new Set<number>();
  for (const spot of frontierOf(counter, count)) {
    // A 50/50 that touches a clue has a cell on each side that does.
    for (const step of [1, stride]) if (isFrontier(spot + step)) consider([spot], [spot + step]);
    for (const corner of [spot, spot - 1, spot - stride]) {
      const box = [corner, corner + 1, corner + stride, corner + stride + 1];
      if (box.every((cell) => state[cell] === UNKNOWN) && box.find(isFrontier) === spot) {
        consider([box[0], box[3]], [box[1], box[2]]);
      }
    }
    const [one, other] = chained.has(spot) ? [[], []] : chainFrom(knowledge, spot, chained);
    if (one.length > 1 && one.length === other.length) consider(one, other);
  }
  return found;
}

/**
 * Supposes that a 50/50 is real and that its first side has the mines. Gives the count of those
 * layouts, whose share of `base` is the chance of losing to it. The caller undoes the supposition.
 */
export function supposeLoss(
  counter: Counter,
  base: Count,
  { sides, enablers }: FiftyFifty,
): Count | undefined {
  const { knowledge } = counter;
  for (const spot of [...sides[0], ...enablers]) knowledge.decide(spot, MINE);
  for (const spot of sides[1]) knowledge.decide(spot, SAFE);
  return knowledge.settle() ? counter.recount(base) : undefined;
}

/** A cell that can be a mine only as part of a 50/50 risks nothing that could have been avoided. */
export function risksOnlyTheToss(mineChance: number, lossChance: number): boolean {
  return mineChance < lossChance * (1 + SAME_CHANCE);
}

/** Undefined if a cell that is no mine would see a difference. */
function enablersOf(
  { state, steps, stride }: Knowledge,
  one: number[],
  other: number[],
): number[] | undefined {
  const cells = [...one, ...other];
  const enablers: number[] = [];
  for (const cell of cells) {
    for (let rest = AROUND; rest !== 0; rest &= rest - 1) {
      const watcher = cell + steps[lowestBit(rest)];
      if (state[watcher] === MINE || state[watcher] === OUTSIDE || cells.includes(watcher))
        continue;
      if (touching(stride, watcher, one) === touching(stride, watcher, other)) continue;
      if (state[watcher] !== UNKNOWN) return undefined;
      if (!enablers.includes(watcher)) enablers.push(watcher);
    }
  }
  return enablers;
}

function touching(stride: number, spot: number, cells: readonly number[]): number {
  let count = 0;
  for (const cell of cells) {
    const distance = Math.abs(cell - spot);
    if (distance === 1 || Math.abs(distance - stride) <= 1) count++;
  }
  return count;
}

/** A clue with one mine between two cells makes them opposites. This follows such links. */
function chainFrom(
  { clues, hidden, steps }: Knowledge,
  start: number,
  seen: Set<number>,
): [number[], number[]] {
  const sides: [number[], number[]] = [[], []];
  const visit = (spot: number, side: number): void => {
    if (seen.has(spot) || sides[side].length > LONGEST_SIDE) return;
    seen.add(spot);
    sides[side].push(spot);
    for (let around = clues[spot]; around !== 0; around &= around - 1) {
      const clue = spot + steps[lowestBit(around)];
      if (sizeOf(hidden[clue]) !== 2) continue;
      for (let rest = hidden[clue]; rest !== 0; rest &= rest - 1)
        visit(clue + steps[lowestBit(rest)], 1 - side);
    }
  };
  visit(start, 0);
  return sides;
}
