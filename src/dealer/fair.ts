import { cellAt } from '../engine/grid.ts';
import type { Layout } from '../engine/layout.ts';
import type { Position } from '../engine/position.ts';
import { drawMines } from '../solver/counting/draw.ts';
import { type Knowledge, MINE, SAFE, UNKNOWN } from '../solver/knowledge.ts';
import { countFully, type Solution, solve } from '../solver/solve.ts';
import { seededRandom } from './random.ts';

/** A move under the `fair` rule that is about to hit a mine. */
export interface FatalMove {
  readonly position: Position;
  readonly layout: Layout;
  /** The indices that it opens: one, or several for a chord. */
  readonly cells: readonly number[];
  readonly seed: string;
}

/** How far around the move mines may shift, where the whole frontier is too tangled to count. */
const REACHES = [Infinity, 16, 8, 4, 2];

/**
 * A layout that fits all that is shown and in which the move is safe, each as likely as any other.
 * Undefined if the move deserves its mine: a safe cell could be proved, or this mine could.
 */
export function spare({ position, layout, cells, seed }: FatalMove): Layout | undefined {
  const solution = solve(position);
  if (!solution) return undefined;
  const { counter, count } = solution;
  const { knowledge } = counter;
  counter.decideCertain(count);
  const spots = cells.map((index) => knowledge.spotOf(index));
  if (knowledge.state.includes(SAFE) || spots.some((spot) => knowledge.state[spot] === MINE)) {
    return undefined;
  }
  const mark = knowledge.trailLength;
  for (const reach of REACHES) {
    knowledge.undo(mark);
    if (reach < Infinity) keepFrontierBeyond(knowledge, layout, cells[0], reach);
    for (const spot of spots) knowledge.decide(spot, SAFE);
    const survived = knowledge.settle() ? countFully(counter) : undefined;
    if (!survived) return undefined;
    if (!survived.count.regions.some(({ estimate }) => estimate))
      return drawLayout(survived, layout, seed);
  }
  return undefined;
}

function keepFrontierBeyond(
  knowledge: Knowledge,
  layout: Layout,
  centre: number,
  reach: number,
): void {
  const from = cellAt(layout, centre);
  layout.isMine.forEach((mine, index) => {
    const spot = knowledge.spotOf(index);
    if (knowledge.state[spot] !== UNKNOWN || knowledge.clues[spot] === 0) return;
    const { x, y } = cellAt(layout, index);
    if (Math.max(Math.abs(x - from.x), Math.abs(y - from.y)) > reach)
      knowledge.decide(spot, mine ? MINE : SAFE);
  });
}

function drawLayout({ counter, count }: Solution, old: Layout, seed: string): Layout {
  const { knowledge } = counter;
  const isMine = old.isMine.map((_, index) =>
    Number(knowledge.state[knowledge.spotOf(index)] === MINE),
  );
  for (const spot of drawMines(counter, count, seededRandom(seed)))
    isMine[knowledge.indexOf(spot)] = 1;
  return { ...old, isMine };
}
