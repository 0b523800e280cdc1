import { neighbours } from '../../src/engine/grid.ts';
import { type Layout, minesAround } from '../../src/engine/layout.ts';

/**
 * The length of the shortest win, by a breadth-first search over real moves. A position is a mask of
 * the open cells and the flagged mines. A wrong flag is never tried: a chord that counted it would lose.
 */
export function shortestGame(layout: Layout): number {
  const cells = [...layout.isMine.keys()];
  const maskOf = (some: number[]) => some.reduce((mask, cell) => mask | (1 << cell), 0);
  const safe = maskOf(cells.filter((cell) => !layout.isMine[cell]));
  const opened = cells.map((first) => {
    const flood = new Set([first]);
    for (const cell of flood) {
      if (layout.isMine[cell] || minesAround(layout, cell) > 0) continue;
      for (const next of neighbours(layout, cell)) flood.add(next);
    }
    return maskOf([...flood]);
  });
  const around = cells.map((cell) => neighbours(layout, cell));
  const needed = around.map((near) => maskOf(near) & ~safe);
  const chorded = around.map((near) => near.reduce((mask, cell) => mask | opened[cell], 0));

  const distances = new Uint8Array(2 ** cells.length);
  const queue = [0];
  for (const position of queue) {
    if ((position & safe) === safe) return distances[position];
    for (const cell of cells) {
      let next = position;
      if (!(position & (1 << cell))) next |= opened[cell];
      else if (!layout.isMine[cell] && !(needed[cell] & ~position)) next |= chorded[cell];
      if (next === position || distances[next] > 0) continue;
      distances[next] = distances[position] + 1;
      queue.push(next);
    }
  }
  throw new Error('the board cannot be won');
}
