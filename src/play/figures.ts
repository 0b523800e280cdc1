import { bbbv } from '../engine/bbbv.ts';
import { Game, type Tally } from './game.ts';
import type { Result } from './result.ts';
import type { Recording } from './setup.ts';

/** What a history shows of a game without playing it back. */
export interface Figures extends Omit<Tally, 'layout'> {
  /** Of the whole board. */
  readonly bbbv: number;
}

export function figuresOf({ setup, log }: Recording): Figures {
  return figuresFrom(new Game(setup, log).tally);
}

export function figuresFrom({ layout, clicks, flagged }: Tally): Figures {
  return { bbbv: layout ? bbbv(layout) : 0, clicks, flagged };
}

/** 3BV/s. Only a win has solved all of its 3BV, and a win in one click has no speed. */
export function speedOf(game: Result & Partial<Figures>): number | undefined {
  const { outcome, timeMs } = game;
  return outcome === 'won' && timeMs > 0 && game.bbbv ? (1000 * game.bbbv) / timeMs : undefined;
}
