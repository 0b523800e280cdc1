import { type Knowledge, UNKNOWN } from '../knowledge/knowledge.ts';
import { CENTRE, lowestBit, seenFrom } from '../knowledge/masks.ts';

/**
 * A dead cell can show only one number, so opening it tells nothing. This finds the usual kind,
 * whose unknown neighbours are exactly those of one or more clues. It may miss a dead cell, but
 * never takes a live one for dead.
 */
export function isDead(knowledge: Knowledge, paddedIndex: number): boolean {
  let unexplained = knowledge.around(paddedIndex, UNKNOWN);
  while (unexplained !== 0) {
    const explained = clueWithin(knowledge, paddedIndex, unexplained);
    if (explained === 0) return false;
    unexplained &= ~explained;
  }
  return true;
}

/** The cells of a clue that touches the first of `cells`, and has none outside them but `paddedIndex`. */
function clueWithin(
  { clues, hidden, steps }: Knowledge,
  paddedIndex: number,
  cells: number,
): number {
  const cellBit = lowestBit(cells);
  const cell = paddedIndex + steps[cellBit];
  const allowed = cells | (1 << CENTRE);
  for (let around = clues[cell]; around !== 0; around &= around - 1) {
    const clueBit = lowestBit(around);
    const own = hidden[cell + steps[clueBit]];
    const shift = cellBit + clueBit - 2 * CENTRE;
    if ((own & ~seenFrom(allowed, shift)) === 0) return seenFrom(own, -shift);
  }
  return 0;
}
