import { computed, effect, signal } from '@preact/signals-core';
import { indexAt } from '../../../engine/grid.ts';
import { board } from '../../game/board.ts';
import { active, lastEffect, replay, session, watchSession } from '../../game/current.ts';
import { adviceOn } from './advice.ts';
import { movesFor } from './bot-moves.ts';

export const movesASecond = signal(5);

const paused = computed(() => watchSession().isPaused);

/** Plays the present game until it is over or `run` is aborted, as any move by the player does. */
export async function playGame(run: AbortController): Promise<void> {
  const played = session.current;
  const { game } = played;
  let isMoving = false;
  let ownEffect = session.lastEffect;
  let place = indexAt(game.position, board.cursor());
  const stopWatching = effect(() => {
    const playerMoved = lastEffect.value !== ownEffect && !isMoving;
    if (playerMoved || active.value !== played || replay.value) run.abort();
  });
  run.signal.addEventListener('abort', stopWatching);

  while (!game.isOver) {
    const advice = await adviceOn(game, run.signal);
    if (!advice) return;
    for (const move of movesFor(game.position, advice, place)) {
      await rest(run.signal);
      if (run.signal.aborted) return;
      place = indexAt(game.position, move);
      isMoving = true;
      session.act(move);
      board.reveal([move]);
      await session.ruled;
      isMoving = false;
      // Nothing happens to a first click for which no board was found.
      if (game.isOver || session.lastEffect === ownEffect) return;
      ownEffect = session.lastEffect;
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
