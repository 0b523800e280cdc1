import type { Level } from '../engine/level.ts';
import type { Grade } from '../engine/rule.ts';

/** The search stops once it is this near, as a share of the count, to one that fails. */
const PRECISION = 0.05;

/** Where boards that need more than single clues are commonest, best first. */
const LIKELY_DENSITIES = [0.18, 0.3, 0.08];

/**
 * A mine count that `works`, near that of a level that did not. It finds any such count, and then
 * halves the gap. `most` mines leave room for the opening.
 */
export function workableMineCount(
  { width, height, mines }: Level,
  grade: Grade | undefined,
  most: number,
  works: (mines: number) => boolean,
): number | undefined {
  if (mines > most && works(most)) return most;
  const likely = LIKELY_DENSITIES.map((density) => Math.round(width * height * density));
  const guesses = grade === 'medium' || grade === 'hard' ? [...likely, 2, 1] : [0];
  let good = [...new Set(guesses)].find(
    (count) => count !== mines && count <= most && works(count),
  );
  if (good === undefined) return undefined;
  for (
    let bad = Math.min(mines, most + 1);
    Math.abs(bad - good) > Math.max(1, PRECISION * good);
  ) {
    const middle: number = (good + bad) >> 1;
    if (works(middle)) good = middle;
    else bad = middle;
  }
  return good;
}
