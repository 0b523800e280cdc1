import { CLUE, type Knowledge, MINE, UNKNOWN } from '../solver/knowledge/knowledge.ts';
import { AROUND, lowestBit } from '../solver/knowledge/masks.ts';

/** Unknown cells that mines cut off from every clue, now and to come. */
export interface Pocket {
  readonly cells: readonly number[];
  /** The mines of its wall that have an open cell on their other side. */
  readonly doors: readonly number[];
}

export function findPockets(knowledge: Knowledge): Pocket[] {
  const { state, clues, steps } = knowledge;
  const seen = new Uint8Array(state.length);
  const pockets: Pocket[] = [];
  for (let first = 0; first < state.length; first++) {
    if (state[first] !== UNKNOWN || seen[first]) continue;
    const cells = [first];
    const doors: number[] = [];
    let touchesClue = false;
    seen[first] = 1;
    // The loop also visits the cells that it adds.
    for (const spot of cells) {
      for (let around = AROUND; around !== 0; around &= around - 1) {
        const next = spot + steps[lowestBit(around)];
        touchesClue ||= state[next] === CLUE;
        if (state[next] === MINE && clues[next] !== 0) doors.push(next);
        if (state[next] !== UNKNOWN || seen[next]) continue;
        seen[next] = 1;
        cells.push(next);
      }
    }
    if (!touchesClue) pockets.push({ cells, doors });
  }
  return pockets;
}
