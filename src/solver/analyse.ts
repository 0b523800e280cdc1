import type { Position } from '../engine/position.ts';
import { type Solution, solve } from './counting/solve.ts';
import { refusalOf } from './proofs/conflict.ts';

export interface Analysis {
  /** By cell index. Exactly 0 or 1 only where that is certain, and 0 for an open cell. */
  readonly mineChance: number[];
  /** False if the position met the work budget. The other chances are then estimates. */
  readonly exact: boolean;
}

/** The chance of a mine in each cell, with every layout that fits the numbers equally likely. */
export function analyse(position: Position): Analysis {
  return analysisOf(solveOrRefuse(position));
}

export function solveOrRefuse(position: Position): Solution {
  const solution = solve(position);
  if (!solution) throw refusalOf(position);
  return solution;
}

export function analysisOf({ counter, count }: Solution): Analysis {
  const { width, height, stride } = counter.knowledge;
  // oxlint-disable-next-line unicorn/no-new-array -- `Array.from` takes longer than the solving.
  const mineChance = new Array<number>(width * height);
  for (let y = 0, index = 0; y < height; y++) {
    for (
      let paddedIndex = (y + 1) * stride + 1, end = paddedIndex + width;
      paddedIndex < end;
      paddedIndex++
    ) {
      mineChance[index++] = counter.chanceAt(count, paddedIndex);
    }
  }
  return { mineChance, exact: count.exact };
}
