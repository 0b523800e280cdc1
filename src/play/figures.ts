import { bbbv } from '../engine/bbbv.ts';
import { Game } from './game.ts';
import type { Recording } from './recording.ts';

/** What a history shows of a game without playing it back. */
export interface Figures {
  /** Of the whole board. */
  readonly bbbv: number;
  readonly clicks: number;
  /** A flag was placed, even if it was taken off again. */
  readonly flagged: boolean;
}

export function figuresOf({ setup, log }: Recording): Figures {
  const game = new Game(setup);
  let flagged = false;
  for (const input of log) flagged = game.apply(input)?.kind === 'mark' || flagged;
  const { left, right, double } = game.clicks;
  return { bbbv: game.layout ? bbbv(game.layout) : 0, clicks: left + right + double, flagged };
}

/** 3BV/s. Only a win has solved all of its 3BV, and a win in one click has no speed. */
export function speedOf(game: {
  outcome: string;
  timeMs: number;
  bbbv?: number;
}): number | undefined {
  const { outcome, timeMs } = game;
  return outcome === 'won' && timeMs > 0 && game.bbbv ? (1000 * game.bbbv) / timeMs : undefined;
}
