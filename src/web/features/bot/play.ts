import { batch, effect, signal } from '@preact/signals-core';
import { indexAt } from '../../../engine/grid.ts';
import { bringIntoView } from '../../board/aim.ts';
import { cursor } from '../../board/cursor.ts';
import { act, lastEffect, session } from '../../game/current.ts';
import { paused } from '../../game/pause.ts';
import { adviceOn } from '../coach/advice.ts';
import { movesFor } from './moves.ts';

export const movesASecond = signal(5);

/** Plays the present game until it is over or `run` is aborted, as any move by the player does. */
export async function playGame(run: AbortController): Promise<void> {
  const played = session.peek();
  const { game } = played;
  let ownEffect = lastEffect.peek();
  let place = cursor.peek();
  const stopWatching = effect(() => {
    if (session.value !== played || lastEffect.value !== ownEffect) run.abort();
  });
  run.signal.addEventListener('abort', stopWatching);

  while (!game.isOver) {
    const advice = await adviceOn(game, run.signal);
    if (!advice) return;
    for (const move of movesFor(game.position, advice, place)) {
      await rest(run.signal);
      if (run.signal.aborted) return;
      place = indexAt(game.position, move);
      batch(() => {
        act(move);
        ownEffect = lastEffect.peek();
        bringIntoView(place);
      });
      if (game.isOver) return;
    }
  }
}

/** Waits for one move's time. That starts afresh when a pause ends or the speed changes. */
function rest(cancelled: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const stop = effect(() => {
      const timer = paused.value ? undefined : setTimeout(end, 1000 / movesASecond.value);
      return () => clearTimeout(timer);
    });
    function end(): void {
      stop();
      cancelled.removeEventListener('abort', end);
      resolve();
    }
    if (cancelled.aborted) end();
    else cancelled.addEventListener('abort', end);
  });
}
