/** Gives inputs their times. It reads its source and counts no ticks, so a busy page loses none. */
export class Stopwatch {
  readonly #now: () => number;
  #banked: number;
  #runningSince: number | undefined;

  /** Starts stopped, at `time`. `now` gives milliseconds and never goes back. */
  constructor(now: () => number, time = 0) {
    this.#now = now;
    this.#banked = time;
  }

  /** Whole milliseconds. */
  get time(): number {
    const running = this.#runningSince === undefined ? 0 : this.#now() - this.#runningSince;
    return Math.round(this.#banked + running);
  }

  setRunning(running: boolean): void {
    if (running === (this.#runningSince !== undefined)) return;
    this.#banked = this.time;
    this.#runningSince = running ? this.#now() : undefined;
  }
}
