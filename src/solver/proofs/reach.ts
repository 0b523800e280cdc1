import { CLUE, type Knowledge } from '../knowledge/knowledge.ts';
import { lowestBit } from '../knowledge/masks.ts';

/** The cells of a mask around a centre, in reading order. */
export function maskCells({ steps }: Knowledge, centre: number, mask: number): number[] {
  const paddedIndices: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1)
    paddedIndices.push(centre + steps[lowestBit(rest)]);
  return paddedIndices;
}

/** The clues that still touch an unknown cell. No other can be of use to a proof. */
export function liveClues({ state, hidden }: Knowledge): number[] {
  const clues: number[] = [];
  for (let paddedIndex = 0; paddedIndex < state.length; paddedIndex++) {
    if (state[paddedIndex] === CLUE && hidden[paddedIndex] !== 0) clues.push(paddedIndex);
  }
  return clues;
}

export function squaredDistance({ stride }: Knowledge, a: number, b: number): number {
  return (
    ((a % stride) - (b % stride)) ** 2 + (Math.floor(a / stride) - Math.floor(b / stride)) ** 2
  );
}

export interface Reach {
  /** Nearest first. */
  readonly clues: readonly number[];
  /** Whether a longer walk would find no more. */
  readonly isWhole: boolean;
}

/**
 * The clues on chains of up to `length` that begin at one of `starts`, where each shares an unknown
 * cell with the next. A chain ends at a clue that `leadsOn` turns down.
 */
export function reach(
  { hidden, clues, steps }: Knowledge,
  starts: readonly number[],
  length: number,
  leadsOn: (clue: number) => boolean = () => true,
): Reach {
  const found = [...starts];
  const seen = new Set(starts);
  const addCluesOf = (cell: number): void => {
    for (let around = clues[cell]; around !== 0; around &= around - 1) {
      const other = cell + steps[lowestBit(around)];
      if (seen.has(other)) continue;
      seen.add(other);
      found.push(other);
    }
  };
  let at = 0;
  for (let links = 1; links < length && at < found.length; links++) {
    for (const end = found.length; at < end; at++) {
      const clue = found[at];
      if (!leadsOn(clue)) continue;
      for (let cells = hidden[clue]; cells !== 0; cells &= cells - 1) {
        addCluesOf(clue + steps[lowestBit(cells)]);
      }
    }
  }
  return { clues: found, isWhole: at === found.length };
}
