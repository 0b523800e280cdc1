import { neighbours } from './grid.ts';
import { type Layout, minesAround } from './layout.ts';

/** 3BV: the fewest left clicks that clear a layout, one for each opening and each number outside them. */
export function bbbv(layout: Layout): number {
  const done = Uint8Array.from(layout.isMine);
  let clicks = 0;
  for (let first = 0; first < done.length; first++) {
    if (done[first] || minesAround(layout, first) > 0) continue;
    clicks++;
    done[first] = 1;
    const zeros = [first];
    for (const zero of zeros) {
      for (const next of neighbours(layout, zero)) {
        if (!done[next] && minesAround(layout, next) === 0) zeros.push(next);
        done[next] = 1;
      }
    }
  }
  return done.reduce((sum, isDone) => sum + 1 - isDone, clicks);
}
