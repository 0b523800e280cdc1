// The one place where a chance is rounded for display, so that every screen shows the same figure.

export const wholePercent = (chance: number): number => Math.round(100 * chance);

/** The whole percentage of a chance that is not certain, which must never read as 0 or 100. */
export function uncertainFigure(whole: number): string {
  if (whole === 0) return '<1';
  return whole === 100 ? '>99' : `${whole}`;
}

export function percent(chance: number): string {
  const whole = wholePercent(chance);
  return `${chance === 0 || chance === 1 ? whole : uncertainFigure(whole)}%`;
}
