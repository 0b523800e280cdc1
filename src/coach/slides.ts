import type { Lights, Pencilled } from '../play/view.ts';
import type { Step } from './hints/steps.ts';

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
