/** From 0 to 100, which it is only for a certainty. */
export function wholePercent(chance: number): number {
  const rounded = Math.round(100 * chance);
  return chance === 0 || chance === 1 ? rounded : Math.min(99, Math.max(1, rounded));
}

export function percent(chance: number): string {
  return `${wholePercent(chance)}%`;
}
