/** Stands for a figure that would divide by zero, or that the board does not have. */
export const NO_FIGURE = '–';

export function decimal(value: number | null, places = 2): string {
  return value?.toFixed(places) ?? NO_FIGURE;
}

/** A game that is all but solved must not read as solved. */
export function wholeShare(share: number): number {
  return Math.min(Math.round(share * 100), share < 1 ? 99 : Infinity);
}

export function percent(share: number | null): string {
  if (share === null) return NO_FIGURE;
  return `${wholeShare(share)}%`;
}
