import { packLog, unpackLog } from '../../formats/packed-log.ts';
import type { StoredGame, Summary } from '../../formats/stored-game.ts';
import { figuresFrom } from '../../play/figures.ts';
import type { Effect } from '../../play/game.ts';
import type { Action } from '../../play/input.ts';
import { RefereedGame } from '../../play/referee.ts';
import { type Circumstances, resultOf } from '../../play/result.ts';
import { randomSeed, type Setup } from '../../play/setup.ts';
import { Stopwatch } from '../../play/stopwatch.ts';

/** One game as the terminal holds it, with its stopwatch and what is to be stored of it. */
export class Sitting {
  readonly id: string;
  readonly game: RefereedGame;
  readonly stopwatch: Stopwatch;
  circumstances: Circumstances;
  /** A game's result is fixed when it first ends, so that no undo can change it. */
  #result: Summary['result'] | undefined;

  private constructor(game: RefereedGame, circumstances: Circumstances, stored?: Summary) {
    this.id = stored?.id ?? randomSeed();
    this.game = game;
    this.stopwatch = new Stopwatch(() => performance.now(), stored?.time);
    this.circumstances = circumstances;
    this.#result = stored?.result.outcome === 'unfinished' ? undefined : stored?.result;
  }

  static begin(setup: Partial<Setup>, known: Partial<Circumstances> = {}): Sitting {
    const game = new RefereedGame({ leftChords: true, ...setup });
    return new Sitting(game, { practice: false, assisted: false, abandoned: false, ...known });
  }

  static resume({ summary, setup, log }: StoredGame): Sitting {
    const sitting = new Sitting(
      new RefereedGame(setup, unpackLog(log)),
      summary.circumstances,
      summary,
    );
    // The last stored move may have been made with a button down.
    sitting.play({ kind: 'let-go', x: -1, y: -1 });
    return sitting;
  }

  get elapsed(): number {
    return this.game.elapsed(this.stopwatch.time);
  }

  get hasEndedBefore(): boolean {
    return this.#result !== undefined;
  }

  play(action: Action): Effect | undefined {
    return this.game.apply({ ...action, time: this.stopwatch.time });
  }

  note(changes: Partial<Circumstances>): void {
    this.circumstances = { ...this.circumstances, ...changes };
  }

  /** A game that is `closed` is not offered again. */
  toStored(closed = false): StoredGame {
    const { id, game, circumstances } = this;
    const { time } = this.stopwatch;
    const date = Date.now();
    const now = { ...resultOf(game, circumstances, time), date };
    if (now.outcome !== 'unfinished') this.#result ??= { ...now, ...figuresFrom(game.tally) };
    const goesOn = !closed && !game.isOver;
    const summary = {
      id,
      result: this.#result ?? now,
      circumstances,
      time,
      length: game.log.length,
    };
    return {
      summary: { ...summary, ...(goesOn && { resumableAt: date }) },
      setup: game.setup,
      log: packLog(game.log),
    };
  }
}
