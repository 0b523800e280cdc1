import type { Puzzle } from '../../../dealer/puzzles/deal-puzzle.ts';
import type { Tier } from '../../../dealer/puzzles/tiers.ts';
import { randomSeed } from '../../../play/setup.ts';
import type { WantedPuzzle } from '../../shell/commands.ts';
import { ask, askJob } from '../../solver/ask.ts';

const upcoming = new Map<Tier, Promise<Puzzle | undefined>>();

/** Deals a tier's next puzzle in the worker for long jobs, so that no hint waits for it. */
export function prepare(tier: Tier): void {
  if (upcoming.has(tier)) return;
  // If this fails, `obtain` deals another, and reports its own failure.
  upcoming.set(
    tier,
    askJob('dealPuzzle', [{ tier, seed: randomSeed() }]).catch(() => undefined),
  );
}

/** Undefined once `signal` is aborted. */
export async function obtain(
  { tier, seed }: WantedPuzzle,
  signal: AbortSignal,
): Promise<Puzzle | undefined> {
  const prepared = seed === undefined ? await upcoming.get(tier) : undefined;
  if (signal.aborted) return undefined;
  if (seed === undefined) upcoming.delete(tier);
  return prepared ?? ask('dealPuzzle', [{ tier, seed: seed ?? randomSeed() }], signal);
}
