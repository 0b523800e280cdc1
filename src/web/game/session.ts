import { signal } from '@preact/signals-core';
import type { Summary } from '../../formats/stored-game.ts';
import type { Effect, Game, Tally } from '../../play/game.ts';
import type { Action } from '../../play/input.ts';
import { type Circumstances, resultOf } from '../../play/result.ts';
import { randomSeed } from '../../play/setup.ts';
import { Stopwatch } from '../../play/stopwatch.ts';
import { warn } from '../shell/notices.ts';
import { settings } from '../shell/settings.ts';
import { afterPaint } from '../storage/after-paint.ts';
import type { UnfinishedWrite } from '../storage/finish-write.ts';
import { loadGameStore } from '../storage/load-game-store.ts';

/** Of the game's time. Moves that never let up, as the bot's, are stored this often. */
const LONGEST_UNSTORED_MS = 250;

/** One game as this tab holds it: its stopwatch, and how much of it is in storage. */
export class Session {
  readonly game: Game;
  readonly stopwatch: Stopwatch;
  readonly id = signal(randomSeed());
  readonly circumstances = signal<Circumstances>({
    practice: false,
    assisted: false,
    abandoned: false,
  });
  readonly setRecord = signal(false);
  /** While this one only shows a replay: the tab's real game, which waits. */
  declare readonly behind?: Session;
  /** The game has been away from the mouse, and may believe that a button is still down. */
  missedMouse = false;
  /** What the player did while the game was waiting for a ruling. */
  #held: Action[] = [];
  #storedLength: number | undefined;
  #sentLength: number | undefined;
  #sentTime = 0;
  /** The last summary, until it is stored. */
  #unwritten: Summary | undefined;
  /** The log up to its last move. What follows is only the mouse in mid-press, and can wait. */
  #settled: { readonly length: number; readonly tally: Tally };
  #writing: Promise<unknown> = Promise.resolve();

  constructor(game: Game, stored?: Summary, time = stored?.time) {
    this.game = game;
    this.stopwatch = new Stopwatch(() => performance.now(), time);
    this.#settled = { length: game.log.length, tally: game.tally };
    if (!stored) return;
    this.id.value = stored.id;
    this.circumstances.value = stored.circumstances;
    this.#storedLength = stored.length;
  }

  note(changes: Partial<Circumstances>): void {
    this.circumstances.value = { ...this.circumstances.peek(), ...changes };
  }

  /** Plays an action now, and stores the game if that changed it. */
  play(action: Action): Effect | undefined {
    const { time } = this.stopwatch;
    const waiting = this.game.question !== undefined;
    if (waiting && action.kind !== 'ruling') {
      this.#held.push(action);
      return undefined;
    }
    let happened: Effect | undefined;
    for (const each of waiting ? [action] : [...this.#catchUp(), action]) {
      happened = this.game.apply({ ...each, time }) ?? happened;
    }
    if (happened) {
      this.#settled = { length: this.game.log.length, tally: this.game.tally };
      const painted = afterPaint();
      this.#writing = this.#writing.then(() => painted);
      this.save();
    }
    return happened;
  }

  takeHeld(): Action[] {
    return this.#held.splice(0);
  }

  /** A game that is `closed` is not offered again. */
  save(closed = false): void {
    const time = this.stopwatch.time;
    const circumstances = this.circumstances.peek();
    const date = Date.now();
    const { length, tally } = this.#settled;
    // Taken now: by the time that earlier writes are through, a loss may have been undone.
    const summary = {
      id: this.id.peek(),
      result: { ...resultOf(this.game, circumstances, time), date },
      circumstances,
      time,
      length,
      ...(!closed && !this.game.isOver && { resumableAt: date }),
    };
    this.#unwritten = summary;
    this.#writing = this.#writing.then(() => this.#write(summary, tally));
  }

  get unfinishedWrite(): UnfinishedWrite | undefined {
    const { setup, log } = this.game;
    const lengths = { storedLength: this.#storedLength, sentLength: this.#sentLength };
    return this.#unwritten && { summary: this.#unwritten, setup, log, ...lengths };
  }

  /** Undoing every move does not take back what the player has seen of the board. */
  get isUnderWay(): boolean {
    const { status, undos, layout } = this.game;
    return status === 'playing' || (status === 'ready' && undos > 0 && layout !== undefined);
  }

  get isStored(): boolean {
    return this.#storedLength !== undefined || this.#settled.length > 0;
  }

  /** Tells the game, through its log, what has changed around it since its last input. */
  *#catchUp(): Generator<Action> {
    const { marks, leftChords } = settings.peek();
    if (this.missedMouse) yield { kind: 'let-go', x: -1, y: -1 };
    this.missedMouse = false;
    if (marks !== this.game.marks) yield { kind: marks ? 'marks-on' : 'marks-off' };
    if (leftChords !== this.game.leftChords) {
      yield { kind: leftChords ? 'left-chord-on' : 'left-chord-off' };
    }
  }

  async #write(summary: Summary, tally: Tally): Promise<void> {
    // It was queued before a fork, which has queued its own, as practice.
    if (summary.id !== this.id.peek()) return;
    // Moves that have queued up go in one write. An outcome is never skipped.
    const isSuperseded = summary !== this.#unwritten && summary.result.outcome === 'unfinished';
    if (isSuperseded && summary.time - this.#sentTime < LONGEST_UNSTORED_MS) return;
    this.#sentTime = summary.time;
    const { setup, log } = this.game;
    const store = await loadGameStore();
    const storedLength = this.#storedLength;
    this.#sentLength = summary.length;
    const written = await store?.writeGame({ summary, setup, log, tally, storedLength });
    if (written === 'conflict') {
      if (summary.length !== this.#storedLength) this.#fork();
    } else if (written) {
      this.#storedLength = summary.length;
      if (this.#unwritten === summary) this.#unwritten = undefined;
      if (written === 'record') this.setRecord.value = true;
    }
  }

  /** Goes on under a new name. As practice, since the other tab may have shown the mines. */
  #fork(): void {
    this.id.value = randomSeed();
    this.#storedLength = undefined;
    this.note({ practice: true });
    this.save();
    warn('forked');
  }
}
