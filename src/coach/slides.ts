import type { Cell } from '../engine/grid.ts';
import type { Step } from './hints/steps.ts';

/** A cell that reasoning has found to be a mine, or safe. */
export interface Pencilled extends Cell {
  readonly isMine: boolean;
  /** Inside a supposition, and so not true. */
  readonly supposed: boolean;
}

/** What to light on the board while a sentence is read. */
export interface Lights {
  /** Somewhere around here: the rest of the board is dimmed. */
  readonly area?: { readonly from: Cell; readonly to: Cell };
  readonly clues?: readonly Cell[];
  readonly cells?: readonly Cell[];
  readonly pencilled?: readonly Pencilled[];
  readonly move?: Cell;
}

export interface Slide {
  readonly text: string;
  readonly lights: Lights;
}

/** One slide a sentence. What has been found stays pencilled in, until its supposition ends. */
export function slidesOf(steps: readonly Step[]): Slide[] {
  let found: (Pencilled & { depth: number })[] = [];
  return steps
    .flatMap(({ parts }) => parts)
    .map(({ text, clues, cells, are, depth }) => {
      const fresh = are
        ? cells.map((cell) => ({ ...cell, isMine: are === 'mines', supposed: depth > 0, depth }))
        : [];
      found = [...found.filter((earlier) => earlier.depth <= depth), ...fresh];
      return { text, lights: { clues, cells, pencilled: found } };
    });
}
