import { SurefootError } from '../engine/problems.ts';

export const CLOCK_MODES = ['stopwatch', 'untimed', 'countdown'] as const;

export type ClockMode = (typeof CLOCK_MODES)[number];

export type Clock =
  | { readonly mode: 'stopwatch' | 'untimed' }
  | { readonly mode: 'countdown'; readonly seconds: number };

export const DEFAULT_COUNTDOWN_SECONDS = 120;

/** The most that a three-digit display can show. */
const LONGEST_DISPLAYED_SECONDS = 999;

export const LONGEST_COUNTDOWN_SECONDS = 9999;

export function checkCountdown(seconds: number): number {
  if (!Number.isInteger(seconds) || seconds < 1 || seconds > LONGEST_COUNTDOWN_SECONDS) {
    throw new SurefootError('bad-duration', { value: seconds, limit: LONGEST_COUNTDOWN_SECONDS });
  }
  return seconds;
}

export function timeLimitMs(clock: Clock): number {
  return clock.mode === 'countdown' ? clock.seconds * 1000 : Infinity;
}

/** What the time display shows. As in Windows, a stopwatch shows 1 from the moment it starts. */
export function displayedSeconds(
  clock: Clock,
  started: boolean,
  elapsedMs: number,
): number | undefined {
  const seconds = Math.floor(elapsedMs / 1000);
  if (clock.mode === 'countdown') return clock.seconds - seconds;
  if (clock.mode === 'untimed') return undefined;
  return started ? Math.min(LONGEST_DISPLAYED_SECONDS, seconds + 1) : 0;
}

/** Three places, or more where the number needs them. An untimed game's clock stays dark. */
export function counterDigits(value: number | undefined): string {
  if (value === undefined) return '   ';
  return value < 0 ? `-${`${-value}`.padStart(2, '0')}` : `${value}`.padStart(3, '0');
}
