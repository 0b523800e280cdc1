import { batch, computed, effect, signal } from '@preact/signals-core';
import type { Playback } from '../../../play/playback.ts';
import { board } from '../../game/board.ts';
import { outOfSight, wakeReaders } from '../../game/current.ts';

/** A moment on the scrubber. Choosing it shows the board just before that input of the log. */
export interface Mark {
  readonly input: number;
  readonly label: string;
  readonly tone: 'danger' | 'plain';
}

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16];

/** Kept from one replay to the next. */
export const speed = signal(1);

/** Moves a playback, by hand or in time, and wakes whatever shows it. */
export class Viewer {
  readonly playback: Playback;
  readonly playing = signal(false);
  readonly marks = signal<readonly Mark[]>([]);
  readonly #seeks = signal(0);

  constructor(playback: Playback) {
    this.playback = playback;
  }

  /** The playback, read so that the reader wakes whenever it moves. */
  watch(): Playback {
    void this.#seeks.value;
    return this.playback;
  }

  togglePlaying(): void {
    if (!this.playing.peek() && this.playback.isAtEnd) this.goTo(0);
    this.playing.value = !this.playing.peek();
  }

  /** Pauses just before an input of the log. */
  goTo(input: number): void {
    this.playing.value = false;
    this.#seek(() => this.playback.seekPlace(input));
  }

  step(moves: number): void {
    this.playing.value = false;
    this.#seek(() => this.playback.seekMove(this.playback.moves + moves));
  }

  seekTime(timeMs: number): void {
    this.#seek(() => this.playback.seekTime(timeMs));
  }

  /** Plays whenever `playing` is set and the board is in view. Gives the way to stop. */
  run(): () => void {
    const running = computed(() => this.playing.value && !outOfSight.value);
    return effect(() => {
      if (!running.value) return undefined;
      let before: number | undefined;
      const advance = (now: number): void => {
        request = requestAnimationFrame(advance);
        this.seekTime(this.playback.timeMs + (now - (before ?? now)) * speed.peek());
        before = now;
        if (this.playback.isAtEnd) this.playing.value = false;
      };
      let request = requestAnimationFrame(advance);
      return () => cancelAnimationFrame(request);
    });
  }

  #seek(wind: () => void): void {
    const { playback } = this;
    const { moves } = playback;
    // Most frames move only the pointer, and a large board is slow to compare with its picture.
    const shown = (): string =>
      [playback.moves, Math.floor(playback.elapsed() / 1000), playback.pressed].join();
    const before = shown();
    wind();
    batch(() => {
      this.#seeks.value = this.#seeks.peek() + 1;
      if (shown() !== before) wakeReaders();
    });
    const cell = playback.moves !== moves && playback.lastStep?.effect.cell;
    if (cell) board.reveal([cell]);
  }
}
