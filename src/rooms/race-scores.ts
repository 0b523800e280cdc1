import type { Standing } from './replies.ts';

/** The better comes first: by time, and then by how far those who did not finish had got. */
export function compareRacers(a: Standing, b: Standing): number {
  const timeOf = ({ timeMs }: Standing): number => timeMs ?? Number.MAX_SAFE_INTEGER;
  return timeOf(a) - timeOf(b) || b.opened - a.opened;
}

/** A finisher gets a point, and one more for each racer behind them. */
export function pointsFor(own: Standing, all: readonly Standing[]): number {
  if (own.timeMs === undefined) return 0;
  return 1 + all.filter((other) => compareRacers(own, other) < 0).length;
}
