import { cellAt, type Size } from '../engine/grid.ts';
import type { Layout } from '../engine/layout.ts';
import type { Position } from '../engine/position.ts';
import { drawMines } from '../solver/counting/draw.ts';
import { countFully, type Solution, solve, solveWithMines } from '../solver/counting/solve.ts';
import { MINE, SAFE, UNKNOWN } from '../solver/knowledge/knowledge.ts';
import { seededRandom } from './random.ts';

/** A move under the `fair` rule that is about to hit a mine. */
export interface FatalMove {
  readonly position: Position;
  readonly layout: Layout;
  /** The indices that it opens: one, or several for a chord. */
  readonly cells: readonly number[];
  readonly seed: string;
  /** Mines that the player has been shown, which must stay. */
  readonly known?: readonly number[];
}

/** How far around the move mines may shift, in regions that are too tangled to count. */
const REACHES = [Infinity, 16, 8, 4, 2];

/** On a larger board few mines move, so that a game's log stays small however often it is spared. */
const MOST_CELLS_REDRAWN = 2500;
const NEAR = 16;

export function isLarge({ width, height }: Size): boolean {
  return width * height > MOST_CELLS_REDRAWN;
}

/**
 * A layout that fits all that is shown and in which the move is safe, each as likely as any other.
 * Undefined if the move deserves its mine: a safe cell could be proved, or this mine could.
 */
export function spare({
  position,
  layout,
  cells,
  seed,
  known = [],
}: FatalMove): Layout | undefined {
  const solution = known.length > 0 ? solveWithMines(position, known) : solve(position);
  if (!solution) return undefined;
  const { counter, count } = solution;
  const { knowledge } = counter;
  counter.decideCertain(count);
  const paddedIndices = cells.map((index) => knowledge.paddedIndexOf(index));
  if (
    knowledge.state.includes(SAFE) ||
    paddedIndices.some((paddedIndex) => knowledge.state[paddedIndex] === MINE)
  ) {
    return undefined;
  }
  const mark = knowledge.trailLength;
  if (isLarge(layout)) {
    const frontier = count.regions.flatMap(({ firstMember, endMember }) => [
      ...counter.store.memberCell.subarray(firstMember, endMember),
    ]);
    for (const paddedIndex of frontier) {
      const index = knowledge.indexOf(paddedIndex);
      if (knowledge.state[paddedIndex] !== UNKNOWN || distance(layout, index, cells[0]) <= NEAR)
        continue;
      knowledge.decide(paddedIndex, layout.isMine[index] ? MINE : SAFE);
    }
    for (const paddedIndex of paddedIndices) knowledge.decide(paddedIndex, SAFE);
    const survived = knowledge.settle() ? countFully(counter) : undefined;
    if (survived?.count.regions.every(({ estimate }) => !estimate))
      return drawLayout(survived, layout, seed);
  }
  const tangled = new Set<number>();
  for (const reach of REACHES) {
    knowledge.undo(mark);
    for (const paddedIndex of tangled) {
      const index = knowledge.indexOf(paddedIndex);
      if (distance(layout, index, cells[0]) > reach) {
        knowledge.decide(paddedIndex, layout.isMine[index] ? MINE : SAFE);
      }
    }
    for (const paddedIndex of paddedIndices) knowledge.decide(paddedIndex, SAFE);
    const survived = knowledge.settle() ? countFully(counter) : undefined;
    if (!survived) return undefined;
    const estimated = survived.count.regions.filter(({ estimate }) => estimate);
    if (estimated.length === 0) return drawLayout(survived, layout, seed);
    const { memberCell } = survived.counter.store;
    for (const { firstMember, endMember } of estimated) {
      for (const paddedIndex of memberCell.subarray(firstMember, endMember))
        tangled.add(paddedIndex);
    }
  }
  return undefined;
}

function distance(size: Size, from: number, to: number): number {
  const [a, b] = [cellAt(size, from), cellAt(size, to)];
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

function drawLayout({ counter, count }: Solution, old: Layout, seed: string): Layout {
  const { knowledge } = counter;
  const isMine = old.isMine.map((_, index) =>
    Number(knowledge.state[knowledge.paddedIndexOf(index)] === MINE),
  );
  const wasMine = (paddedIndex: number): boolean =>
    old.isMine[knowledge.indexOf(paddedIndex)] === 1;
  for (const paddedIndex of drawMines(
    counter,
    count,
    seededRandom(seed),
    isLarge(old) ? wasMine : undefined,
  ))
    isMine[knowledge.indexOf(paddedIndex)] = 1;
  return { ...old, isMine };
}
