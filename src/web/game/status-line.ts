import { computed } from '@preact/signals-core';
import { isNewcomer } from '../features/learn/newcomer.ts';
import { bindAttributes, bindText, part } from '../shell/dom.ts';
import { describeLevel, describeTime, text } from '../shell/words.ts';
import { canBringBack, covered } from './commands.ts';
import { lastEffect, session, status, watchGame } from './current.ts';

const PARTING = ' · ';

const score = computed(() => {
  const game = watchGame();
  return game.setup.clock.mode === 'countdown' ? text.value.score({ score: game.score }) : '';
});

/** What a screen reader is told when it changes. A running score would never let it rest. */
const headline = computed(() => {
  const words = text.value;
  const game = watchGame();
  if (covered.value) return words.paused;
  if (canBringBack.value) return words.undoNewGame;
  if (!game.isOver && lastEffect.value?.spared) return words.spared;
  if (!game.isOver) return game.noRoomForOpening ? words.noRoomForOpening : '';
  const { mode } = game.setup.clock;
  const loss = game.timedOut ? words.timeUp : words.lost;
  const record = mode === 'countdown' ? words.bestScore : words.bestTime;
  const details = [
    mode !== 'untimed' && describeTime(game.elapsed()),
    score.value,
    lastEffect.value?.spared && words.spared,
    session.value.setRecord.value && game.undos === 0 && record,
  ];
  return [game.status === 'won' ? words.won : loss, ...details].filter(Boolean).join(PARTING);
});

const aside = computed(() => {
  const words = text.value;
  const game = watchGame();
  const { practice, assisted, tag } = session.value.circumstances.value;
  const kind = assisted || game.undos > 0 ? words.assisted : practice && !tag && words.practice;
  const level = !headline.value && describeLevel(game.position);
  const said = [
    !game.isOver && (score.value || level),
    game.grade && words.grades[game.grade],
    kind,
  ]
    .filter(Boolean)
    .join(PARTING);
  return headline.value && said ? PARTING + said : said;
});

export function mountStatusLine(): void {
  const message = part('[role=status]');
  bindText(message, () => headline.value);
  bindAttributes(message, () => ({ class: status.value }));
  bindText(part('.aside'), () => aside.value);
  // Silent if it fails: the Help menu has the tutorial too.
  if (isNewcomer)
    import('../features/learn/offer.ts')
      .then(({ offerTutorial }) => offerTutorial())
      .catch(() => undefined);
}
