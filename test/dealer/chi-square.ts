/** Chance exceeds this about once in a thousand. */
export const LARGEST_DEVIATION = 3.1;

/** Chi-square of counts that should all be equal, as a normal deviate. */
export function unevenness(counts: readonly number[]): number {
  const expected = counts.reduce((sum, count) => sum + count, 0) / counts.length;
  const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  // Wilson and Hilferty: the cube root of chi-square over its degrees of freedom is nearly normal.
  const freedom = counts.length - 1;
  const variance = 2 / (9 * freedom);
  return (Math.cbrt(chiSquare / freedom) - (1 - variance)) / Math.sqrt(variance);
}

/** How unevenly `draw` gives the outcomes over the seeds "0", "1" and so on. It may give no other. */
export function unevennessOf(outcomes: string[], each: number, draw: (seed: string) => string) {
  const counts = new Map(outcomes.map((outcome) => [outcome, 0]));
  for (let seed = 0; seed < outcomes.length * each; seed++) {
    const outcome = draw(String(seed));
    const count = counts.get(outcome);
    if (count === undefined) throw new Error(`seed ${seed} gives ${outcome}, which is not allowed`);
    counts.set(outcome, count + 1);
  }
  return Math.abs(unevenness([...counts.values()]));
}
