/** Games with consecutive numbers. */
export interface Range {
  readonly first: number;
  readonly games: number;
}

/**
 * Hands out a run's games in order, and counts them in order. A lost game is over sooner than a won
 * one, so counting whatever has finished would understate the win rate of a run that is cut short.
 */
export class BatchQueue<Counts extends Record<keyof Counts | 'games', number>> {
  readonly #run: Range;
  /** Results that wait for an earlier one, by their first game. */
  readonly #early = new Map<number, Counts>();
  #handedOut = 0;
  #tally: Counts;

  constructor(run: Range, zero: Counts) {
    this.#run = run;
    this.#tally = zero;
  }

  /** The games from the run's first on, with no gap. */
  get tally(): Counts {
    return this.#tally;
  }

  /** Undefined once every game is handed out. */
  take(most: number): Range | undefined {
    const first = this.#run.first + this.#handedOut;
    const games = Math.min(most, this.#run.games - this.#handedOut);
    this.#handedOut += games;
    return games > 0 ? { first, games } : undefined;
  }

  record(first: number, counts: Counts): void {
    this.#early.set(first, counts);
    for (let next = this.#takeNext(); next; next = this.#takeNext()) {
      const sums = Object.entries<number>(next).map(([name, count]) => [
        name,
        count + this.#tally[name as keyof Counts],
      ]);
      this.#tally = Object.fromEntries(sums) as Counts;
    }
  }

  #takeNext(): Counts | undefined {
    const first = this.#run.first + this.#tally.games;
    const next = this.#early.get(first);
    this.#early.delete(first);
    return next;
  }
}
