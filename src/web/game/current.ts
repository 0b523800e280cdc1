import { batch, computed, effect, signal } from '@preact/signals-core';
import { displayedSeconds, timeLimitMs } from '../../play/clock.ts';
import { type Effect, Game } from '../../play/game.ts';
import type { Action } from '../../play/input.ts';
import { paused } from './pause.ts';
import { Session } from './session.ts';

export const session = signal(new Session(new Game()));

/** The last thing that happened to the board, for whoever tells the player of it. */
export const lastEffect = signal<Effect | undefined>(undefined);

const revision = signal(0);
const ticks = signal(0);

/** The game, read so that the reader wakes after every input. */
export function watchGame(): Game {
  void revision.value;
  return session.value.game;
}

export const status = computed(() => watchGame().status);

export const isOver = computed(() => watchGame().isOver);

export const shownSeconds = computed(() => {
  void ticks.value;
  const { game, stopwatch } = session.value;
  const started = watchGame().status !== 'ready';
  return displayedSeconds(game.setup.clock, started, game.elapsed(stopwatch.time));
});

/** The one way in which the page changes a game. */
export function act(action: Action): void {
  if (paused.peek()) return;
  batch(() => {
    lastEffect.value = session.peek().play(action) ?? lastEffect.peek();
    wakeReaders();
  });
}

export function wakeReaders(): void {
  revision.value = revision.peek() + 1;
}

/** Keeps the stopwatch running while a game is in play, and stores its reading every second. */
export function keepTime(): void {
  effect(() => {
    const current = session.value;
    if (status.value !== 'playing' || paused.value) return undefined;
    const { game, stopwatch } = current;
    const untilNextSecond = (): number => 1000 - (game.elapsed(stopwatch.time) % 1000);
    const tick = (): void => {
      timer = setTimeout(tick, untilNextSecond());
      ticks.value++;
      if (game.elapsed(stopwatch.time) >= timeLimitMs(game.setup.clock)) act({ kind: 'wait' });
      else current.save();
    };
    stopwatch.setRunning(true);
    let timer = setTimeout(tick, untilNextSecond());
    return () => {
      clearTimeout(timer);
      stopwatch.setRunning(false);
      if (paused.peek() && session.peek() === current) current.save();
    };
  });
}
