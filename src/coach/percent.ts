/** A whole percentage, which is 0% or 100% only for a certainty. */
export function percent(chance: number): string {
  const rounded = Math.round(100 * chance);
  return `${chance === 0 || chance === 1 ? rounded : Math.min(99, Math.max(1, rounded))}%`;
}
