// The arithmetic of the charts. Every list is in the order of play, and not empty.

import { mean } from '../../../engine/samples.ts';

export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

const MOST_BINS = 16;

export function median(values: readonly number[]): number {
  const middle = (values.length - 1) / 2;
  return mean([...values].sort((a, b) => a - b).slice(Math.floor(middle), Math.ceil(middle) + 1));
}

/** The mean of each value and those just before it, `span` at most. */
export function runningMean(values: readonly number[], span: number): number[] {
  return values.map((_, at) => mean(values.slice(Math.max(0, at + 1 - span), at + 1)));
}

/** Cuts a list into at most `count` runs of nearly equal length. */
export function runsOf<Item>(items: readonly Item[], count: number): Item[][] {
  const runs = Math.min(count, items.length);
  const cut = (run: number): number => Math.floor((run * items.length) / runs);
  return Array.from({ length: runs }, (_, run) => items.slice(cut(run), cut(run + 1)));
}

/**
 * Bins of a round width. One game left running over lunch would squeeze all the others into one bin,
 * so outliers set no width: they go in a last bin, which ends at infinity.
 */
export function histogram(values: readonly number[]): Bin[] {
  const sorted = [...values].sort((a, b) => a - b);
  const at = (share: number): number => sorted[Math.floor(share * (sorted.length - 1))];
  const fence = at(0.75) + 3 * (at(0.75) - at(0.25) || at(0.75));
  const largest = sorted.findLast((value) => value <= fence) ?? fence;
  const width = roundWidth((largest - sorted[0]) / (MOST_BINS - 1));
  // In floating point, 0.3 / 0.1 is just under 3.
  const placeOf = (value: number): number => Math.floor(value / width + 1e-9);
  const edge = (place: number): number => Number((place * width).toPrecision(12));
  const first = placeOf(sorted[0]);
  const beyond = placeOf(largest) + 1;
  const counts = Array.from({ length: Math.min(placeOf(at(1)), beyond) - first + 1 }, () => 0);
  for (const value of sorted) counts[Math.min(placeOf(value), beyond) - first]++;
  return counts.map((count, bin) => ({
    from: edge(first + bin),
    to: first + bin === beyond ? Infinity : edge(first + bin + 1),
    count,
  }));
}

/** The first of 0.1, 0.2, 0.5, 1, 2 and so on that is at least `least`. */
function roundWidth(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 0.1)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}
