import { computed, effect } from '@preact/signals-core';
import { inBackground } from '../shell/notices.ts';
import { session, watchGame } from './current.ts';

const question = computed(() => watchGame().question);
const needsSolver = computed(() => ['no-guess', 'fair'].includes(session.value.game.setup.rule));

/** Sees that a game whose rule needs the solver gets its answers. The rest of that loads later. */
export function answerQuestions(): void {
  effect(() => {
    if (needsSolver.value)
      void inBackground(import('./rulings.tsx').then(({ warmUp }) => warmUp()));
  });
  effect(() => {
    const asked = question.value;
    if (!asked) return undefined;
    const stale = new AbortController();
    void inBackground(
      import('./rulings.tsx').then(({ obtainRuling }) => obtainRuling(asked, stale.signal)),
    );
    return () => stale.abort();
  });
}
