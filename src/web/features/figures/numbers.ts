/** Stands for a figure that would divide by zero, or that the board does not have. */
export const NO_FIGURE = '–';

export function decimal(value: number | null, places = 2): string {
  return value?.toFixed(places) ?? NO_FIGURE;
}

export function percent(share: number | null): string {
  if (share === null) return NO_FIGURE;
  // A game that is all but solved must not read as solved.
  return `${Math.min(Math.round(share * 100), share < 1 ? 99 : Infinity)}%`;
}
