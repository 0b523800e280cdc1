import { clamp } from '../engine/clamp.ts';

/** For a cell with room for two digits. It is 0 or 100 only for a certainty. */
export function wholePercent(chance: number): number {
  const rounded = Math.round(100 * chance);
  return chance === 0 || chance === 1 ? rounded : clamp(rounded, 1, 99);
}

/** For a sentence. A chance that would round to a certainty is `<1%` or `>99%`, as on the board. */
export function percent(chance: number): string {
  const shown = wholePercent(chance);
  if (shown === Math.round(100 * chance)) return `${shown}%`;
  return shown === 1 ? '<1%' : '>99%';
}
