import { seededRandom } from '../dealer/random.ts';
import { createLayout, type Layout } from '../engine/layout.ts';
import { type Position, Tile } from '../engine/position.ts';
import { drawMines } from '../solver/counting/draw.ts';
import { solveWithMines } from '../solver/counting/solve.ts';
import { MINE } from '../solver/knowledge/knowledge.ts';

/**
 * A layout that fits every number and has a mine in a cell, which must not be provably safe. It keeps
 * the player's flags if it can. It is drawn from the numbers alone, so it tells nothing of the real one.
 */
export function counterexample(position: Position, index: number): Layout {
  const flags = [...position.tiles.keys()].filter((cell) => position.tiles[cell] === Tile.Flag);
  const layout = layoutWith(position, [index, ...flags]) ?? layoutWith(position, [index]);
  if (!layout) throw new Error('A safe cell has no counterexample');
  return layout;
}

function layoutWith(position: Position, mines: readonly number[]): Layout | undefined {
  const solution = solveWithMines(position, mines);
  if (!solution) return undefined;
  const { knowledge } = solution.counter;
  const drawn = drawMines(solution.counter, solution.count, seededRandom(position.tiles.join()));
  const isMine = position.tiles.map((_, index) => {
    const cell = knowledge.paddedIndexOf(index);
    return Number(knowledge.state[cell] === MINE || drawn.includes(cell));
  });
  return createLayout(position, isMine);
}
