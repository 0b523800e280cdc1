import type { Tally } from '../../play/win-rate.ts';

/** Games with consecutive numbers. */
export interface Range {
  readonly first: number;
  readonly games: number;
}

/**
 * Hands out a run's games in order, and counts them in order. A lost game is over sooner than a won
 * one, so counting whatever has finished would understate the win rate of a run that is cut short.
 */
export class BatchQueue {
  readonly #run: Range;
  /** Results that wait for an earlier one, by their first game. */
  readonly #early = new Map<number, Tally>();
  #handedOut = 0;
  #tally: Tally = { games: 0, wins: 0 };

  constructor(run: Range) {
    this.#run = run;
  }

  /** The games from the run's first on, with no gap. */
  get tally(): Tally {
    return this.#tally;
  }

  /** Undefined once every game is handed out. */
  take(most: number): Range | undefined {
    const first = this.#run.first + this.#handedOut;
    const games = Math.min(most, this.#run.games - this.#handedOut);
    this.#handedOut += games;
    return games > 0 ? { first, games } : undefined;
  }

  record({ first, games }: Range, wins: number): void {
    this.#early.set(first, { games, wins });
    for (let next = this.#takeNext(); next; next = this.#takeNext()) {
      this.#tally = { games: this.#tally.games + next.games, wins: this.#tally.wins + next.wins };
    }
  }

  #takeNext(): Tally | undefined {
    const first = this.#run.first + this.#tally.games;
    const next = this.#early.get(first);
    this.#early.delete(first);
    return next;
  }
}
