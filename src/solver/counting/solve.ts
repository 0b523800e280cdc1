import type { Size } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import { Knowledge, MINE } from '../knowledge/knowledge.ts';
import { settlePairs } from '../knowledge/pairs.ts';
import { type Count, Counter } from './counter.ts';

/** Room for any position that real play has been seen to reach, and for one built to be hard. */
const USUAL_STATES = 16_000;
const MOST_STATES = 1_200_000;

/** A larger board's lists take too much memory to be kept for the next call. */
const LARGEST_KEPT = 40_000;

export interface Solution {
  readonly counter: Counter;
  readonly count: Count;
}

let spare: Counter | undefined;

export function createCounter({ width, height }: Size): Counter {
  return new Counter(new Knowledge(width, height), USUAL_STATES + width * height);
}

/**
 * Counts a position's layouts; undefined if there are none. Only empty lists are kept between calls,
 * but they are shared: a solution is good until the next call.
 */
export function solve(position: Position): Solution | undefined {
  const { width, height } = position;
  const reusable = spare?.knowledge.width === width && spare.knowledge.height === height;
  const counter = reusable && spare ? spare : createCounter(position);
  if (width * height <= LARGEST_KEPT) spare = counter;
  counter.knowledge.load(position);
  return counter.knowledge.settle() ? countFully(counter) : undefined;
}

/** As `solve`, for the layouts that have a mine in each of some covered cells. */
export function solveWithMines(position: Position, mines: readonly number[]): Solution | undefined {
  const counter = createCounter(position);
  const { knowledge } = counter;
  knowledge.load(position);
  for (const index of new Set(mines)) knowledge.decide(knowledge.paddedIndexOf(index), MINE);
  return knowledge.settle() ? countFully(counter) : undefined;
}

/** If the usual room is too little, cuts the frontier up by pairs of clues and tries with more. */
export function countFully(counter: Counter): Solution | undefined {
  const count = counter.count();
  if (!count?.regions.some((region) => region.estimate)) return count && { counter, count };
  const { knowledge } = counter;
  if (!settlePairs(knowledge)) return undefined;
  const roomier = new Counter(knowledge, MOST_STATES + knowledge.width * knowledge.height);
  const second = roomier.count();
  return second && { counter: roomier, count: second };
}
