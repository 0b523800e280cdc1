import { computed, effect, signal, untracked } from '@preact/signals-core';
import { covered } from '../../game/commands.ts';
import { session, watchGame } from '../../game/current.ts';
import type { Session } from '../../game/session.ts';
import { inBackground } from '../../shell/notices.ts';
import type { Advice } from '../../solver/methods.ts';
import { adviceOn, markAssisted } from '../coach/advice.ts';

/** The last chances may outlast a move by this long, so that the board does not blink at each. */
const LINGER_MS = 100;

const answer = signal<{ readonly advice: Advice; readonly about: Session } | undefined>(undefined);

export const inPlay = computed(() => !watchGame().isOver && !covered.value);

/** The chances to show now, if they are known. */
export const chances = computed(() =>
  inPlay.value && answer.value?.about === session.value ? answer.value.advice : undefined,
);

/** Changes when the numbers on the board do, and not with a flag or a press of the mouse. */
const numbers = computed(() => {
  const game = watchGame();
  return inPlay.value ? `${game.undos}/${game.score}` : undefined;
});

/** Keeps `chances` up with whatever game is on the board, or `only` one. Gives the way to stop. */
export function followChances(onFailure: () => void, only?: Session): () => void {
  let expiry: ReturnType<typeof setTimeout> | undefined;
  const show = (next?: typeof answer.value): void => {
    clearTimeout(expiry);
    expiry = undefined;
    answer.value = next;
  };
  const update = async (about: Session, cancelled: AbortSignal): Promise<void> => {
    markAssisted(about);
    const advice = await inBackground(adviceOn(about.game, cancelled));
    if (cancelled.aborted) return;
    if (advice) show({ advice, about });
    else onFailure();
  };
  const stop = effect(() => {
    const about = session.value;
    if (numbers.value === undefined || (only && about !== only)) return show();
    // Before the first click every cell is safe, which must not be shown a moment too long.
    if (answer.peek()?.advice.mineChance.every((chance) => chance === 0)) show();
    expiry ??= setTimeout(show, LINGER_MS);
    const question = new AbortController();
    untracked(() => void update(about, question.signal));
    return () => question.abort();
  });
  return () => {
    stop();
    show();
  };
}
