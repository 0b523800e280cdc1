import {
  countsMines,
  type Grounds,
  type Inference,
  inferencesFrom,
  premisesOf,
} from './inferences.ts';
import type { Sketch } from './sketch.ts';

/** Suppositions within suppositions. No one could follow more. */
const DEEPEST = 3;
/** In clues looked at. */
const BUDGET = 150_000;

/**
 * Finds how a person would get from a proof's grounds to some of its cells: in one stride if they
 * can, and otherwise by supposing the opposite of the first cell. Undefined if that is too tangled.
 */
export function reasonTo(
  sketch: Sketch,
  grounds: Grounds,
  cells: readonly number[],
  areMines: boolean,
): Inference | undefined {
  if (grounds.clues.length ** 2 > BUDGET) return undefined;
  for (const inference of inferencesFrom(sketch, grounds)) {
    if (inference.areMines !== areMines || !inference.cells.includes(cells[0])) continue;
    return { ...inference, cells: inference.cells.filter((cell) => cells.includes(cell)) };
  }
  const search = new Refuter(grounds);
  for (let depth = 0; depth < DEEPEST; depth++) {
    const found = search.suppose(sketch, cells[0], areMines, depth);
    if (found) return found;
  }
  return undefined;
}

class Refuter {
  readonly #grounds: Grounds;
  #work = 0;

  constructor(grounds: Grounds) {
    this.#grounds = grounds;
  }

  /** Shows that a cell is a mine, or safe, by supposing that it is not. */
  suppose(sketch: Sketch, cell: number, isMine: boolean, depth: number): Inference | undefined {
    const supposed = sketch.with([cell], !isMine);
    const walk: Inference[] = [];
    while (this.#work < BUDGET) {
      this.#work += 1 + this.#grounds.clues.length;
      const [stride] = inferencesFrom(supposed, this.#grounds);
      const next = stride ?? this.#shortestSupposition(supposed, depth);
      if (!next) return undefined;
      walk.push(next);
      if (next.fails)
        return {
          kind: 'supposition',
          walk: neededOf(walk),
          cells: [cell],
          areMines: isMine,
          fails: false,
        };
      supposed.mark(next.cells, next.areMines);
    }
    return undefined;
  }

  #shortestSupposition(sketch: Sketch, depth: number): Inference | undefined {
    const cells = new Set(this.#grounds.clues.flatMap((at) => sketch.clue(at).unknown));
    for (let inner = 0; inner < depth; inner++) {
      const found = [...cells].flatMap((cell) =>
        [false, true].flatMap((isMine) => this.suppose(sketch, cell, isMine, inner) ?? []),
      );
      if (found.length > 0) return found.reduce((a, b) => (lengthOf(b) < lengthOf(a) ? b : a));
    }
    return undefined;
  }
}

function lengthOf(inference: Inference): number {
  return inference.kind === 'supposition'
    ? inference.walk.reduce((sum, inner) => sum + lengthOf(inner), 1)
    : 1;
}

/** Leaves out the strides, and the cells, that the contradiction at the end does not rest on. */
function neededOf(walk: readonly Inference[]): Inference[] {
  const needed = new Set<number>();
  let needsAll = false;
  const kept: Inference[] = [];
  for (const inference of walk.toReversed()) {
    const cells = inference.cells.filter((cell) => inference.fails || needsAll || needed.has(cell));
    if (cells.length === 0 && !inference.fails) continue;
    kept.unshift({ ...inference, cells });
    for (const cell of premisesOf(inference)) needed.add(cell);
    needsAll ||= countsMines(inference);
  }
  return kept;
}
