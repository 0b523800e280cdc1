import type { Summary } from '../formats/stored-game.ts';
import { parseDailyTag } from '../play/daily-tag.ts';
import { type Effect, Game, type Tally } from '../play/game.ts';
import type { Action } from '../play/input.ts';
import type { DatedResult } from '../play/records.ts';
import { type Circumstances, resultOf } from '../play/result.ts';
import { type Recording, randomSeed } from '../play/setup.ts';
import { Stopwatch } from '../play/stopwatch.ts';
import type { SessionClock } from './clock.ts';
import type { GameWrite } from './store.ts';

/** One game as a session holds it: its stopwatch, its circumstances, and how much of it is stored. */
export class ActiveGame {
  id = randomSeed();
  game: Game;
  readonly stopwatch: Stopwatch;
  circumstances: Circumstances = { practice: false, assisted: false, abandoned: false };
  pausedByPlayer = false;
  /** It was left, and is not to be offered again. */
  isClosed = false;
  setRecord = false;
  storedLength: number | undefined;
  /** The length in the last write that was sent, which may not have landed. */
  sentLength: number | undefined;
  readonly #clock: SessionClock;
  /** The log up to its last move. What follows is only the mouse in mid-press, and can wait. */
  #settled: { readonly length: number; readonly tally: Tally; readonly date: number };
  #undoneLoss: DatedResult['undoneLoss'];

  constructor(game: Game, clock: SessionClock, stored?: Summary, time = stored?.time) {
    this.game = game;
    this.#clock = clock;
    this.stopwatch = new Stopwatch(clock.now, time);
    const date = stored?.result.date ?? clock.date();
    this.#settled = { length: game.log.length, tally: game.tally, date };
    if (!stored) return;
    this.id = stored.id;
    this.circumstances = stored.circumstances;
    this.pausedByPlayer = stored.paused === true && game.status === 'playing';
    this.storedLength = stored.length;
    this.#undoneLoss = stored.result.undoneLoss;
  }

  get elapsed(): number {
    return this.game.elapsed(this.stopwatch.time);
  }

  /** Undoing every move does not take back what the player has seen of the board. */
  get isUnderWay(): boolean {
    const { status, undos, layout } = this.game;
    return status === 'playing' || (status === 'ready' && undos > 0 && layout !== undefined);
  }

  get isDaily(): boolean {
    return parseDailyTag(this.circumstances.tag) !== undefined;
  }

  /** A board that was only looked at is not. */
  get isWorthStoring(): boolean {
    return (
      this.sentLength !== undefined || this.storedLength !== undefined || this.#settled.length > 0
    );
  }

  get result(): DatedResult {
    const { game, circumstances } = this;
    const undoneLoss = this.#undoneLoss;
    return {
      ...resultOf(game, circumstances, this.stopwatch.time),
      date: game.isOver || circumstances.abandoned ? this.#settled.date : this.#clock.date(),
      ...(undoneLoss && { undoneLoss }),
    };
  }

  get recording(): Recording {
    const { date, timeMs, assisted } = this.result;
    const playedAt = `${new Date(date - timeMs).toISOString().slice(0, 19)}Z`;
    return { ...this.game.recording, playedAt, circumstances: { ...this.circumstances, assisted } };
  }

  note(changes: Partial<Circumstances>): void {
    this.circumstances = { ...this.circumstances, ...changes };
    if (changes.abandoned) this.#settled = { ...this.#settled, date: this.#clock.date() };
  }

  play(action: Action): Effect | undefined {
    const { game } = this;
    if (action.kind === 'undo' && game.status === 'lost' && game.canUndo) {
      const { timeMs, score, date, assisted } = this.result;
      this.#undoneLoss ??= { timeMs, score, date, assisted };
    }
    const effect = game.apply({ ...action, time: this.stopwatch.time });
    // A move that was waiting for its ruling can end the game during a pause.
    if (game.status !== 'playing') this.pausedByPlayer = false;
    if (effect) {
      this.#settled = { length: game.log.length, tally: game.tally, date: this.#clock.date() };
    }
    return effect;
  }

  /** Ends a press whose release the game will never see, and drops a move that awaits a ruling. */
  letGo(): void {
    const { setup, log, question } = this.game;
    if (question) this.game = new Game(setup, log.slice(0, -1));
    if (this.game.isButtonDown) this.play({ kind: 'let-go', x: -1, y: -1 });
  }

  toWrite(): GameWrite {
    const { id, game, circumstances, result, storedLength } = this;
    const { length, tally } = this.#settled;
    const goesOn = !this.isClosed && !game.isOver;
    const summary = {
      id,
      result,
      circumstances,
      time: this.stopwatch.time,
      length,
      ...(goesOn && { resumableAt: result.date }),
      ...(this.pausedByPlayer && { paused: true }),
    };
    return { summary, setup: game.setup, log: game.log, tally, storedLength };
  }
}
