import { batch, computed, signal } from '@preact/signals-core';
import { Game } from '../../play/game.ts';
import type { Circumstances } from '../../play/result.ts';
import type { Setup } from '../../play/setup.ts';
import { dismiss, notify } from '../shell/notices.ts';
import { changeSettings, type Settings, settings } from '../shell/settings.ts';
import { loadGameStore } from '../storage/load-game-store.ts';
import { act, lastEffect, session, status, watchGame } from './current.ts';
import { paused, pausedByPlayer } from './pause.ts';
import { Session } from './session.ts';

type Choice = Pick<Setup, 'level' | 'rule'>;

/** What New deals. It follows this tab's games, where the settings follow any tab's menu. */
export const choice = signal<Choice>({ level: settings.peek().level, rule: settings.peek().rule });

/** The game that New has just replaced, in case that was a slip. */
const replaced = signal<Session | undefined>(undefined);

export const canBringBack = computed(
  () =>
    replaced.value !== undefined &&
    !session.value.behind &&
    status.value === 'ready' &&
    !watchGame().canUndo,
);

export const canUndo = computed(() => !paused.value && (watchGame().canUndo || canBringBack.value));

/** True while the board is hidden from a player whose clock is stopped. */
export const covered = computed(() => paused.value && status.value === 'playing');

export function newGame(): void {
  replaceGame(createSession({}));
}

export function newGameWith(
  changes: Partial<Pick<Settings, 'level' | 'rule' | 'grade' | 'clockMode' | 'countdownSeconds'>>,
): void {
  changeSettings(changes);
  const { level, rule } = { ...choice.peek(), ...changes };
  choice.value = { level, rule };
  newGame();
}

export function retry(): void {
  const { setup, layout, start, grade } = session.peek().game;
  if (!layout) return;
  const again = createSession(
    { ...setup, layout, start, grade },
    { practice: true, assisted: true },
  );
  replaceGame(again);
  again.save();
}

/** Starts a game from a link or a file. An unfinished game is kept, and offered. */
export function startPractice(options: Partial<Setup>, tag?: string): void {
  const practice = createSession(options, { practice: true, ...(tag && { tag }) });
  switchKeeping(practice);
  practice.save();
}

/** Goes to another game without giving up the present one. */
export function switchKeeping(next: Session): void {
  const left = switchTo(next);
  if (!left.isUnderWay) return;
  notify({
    topic: 'gameKept',
    message: (words) => words.gameKept,
    action: { label: (words) => words.goBack, run: () => switchTo(left) },
  });
}

/** Goes on with a stored game, keeping the present one. False if it cannot be read. */
export async function resume(id: string, stillWanted = (): boolean => true): Promise<boolean> {
  const stored = await (await loadGameStore())?.readGame(id);
  if (!stored) return false;
  if (stillWanted()) switchTo(new Session(stored.game, stored.summary));
  return true;
}

export function undo(): void {
  const previous = replaced.peek();
  if (!canUndo.peek()) return;
  if (!previous || !canBringBack.peek()) return act({ kind: 'undo' });
  previous.note({ assisted: true });
  switchTo(previous);
  previous.save();
}

export function togglePause(): void {
  pausedByPlayer.value = status.peek() === 'playing' && !pausedByPlayer.peek();
}

function createSession(options: Partial<Setup>, known: Partial<Circumstances> = {}): Session {
  const { clockMode: mode, countdownSeconds: seconds, grade, marks, leftChords } = settings.peek();
  const clock = mode === 'countdown' ? { mode, seconds } : { mode };
  const { level, rule } = choice.peek();
  // A seed's board must not depend on who opens its link, and a layout is played as written.
  const isFixed = options.seed !== undefined || options.layout !== undefined;
  const isGraded = !known.practice && rule === 'no-guess' && grade !== 'any';
  const usual = isFixed ? {} : { level, rule, ...(isGraded && { grade }) };
  const created = new Session(new Game({ ...usual, clock, marks, leftChords, ...options }));
  created.note(known);
  return created;
}

function replaceGame(next: Session): void {
  // The player cannot have meant to give up a game that a replay was hiding.
  if (session.peek().behind) return switchKeeping(next);
  const earlier = canBringBack.peek() ? replaced.peek() : undefined;
  const left = switchTo(next);
  const underWay = left.isUnderWay;
  replaced.value = underWay ? left : earlier;
  if (!underWay) return;
  left.note({ abandoned: true });
  left.save(true);
}

/** Gives the session that was left. It stays on offer only if it is under way. */
function switchTo(next: Session): Session {
  const left = session.peek().behind ?? session.peek();
  const { level, rule, layout } = next.game.setup;
  next.missedMouse = next.game.log.length > 0;
  batch(() => {
    session.value = next;
    lastEffect.value = undefined;
    replaced.value = undefined;
    pausedByPlayer.value = false;
    if (!layout) choice.value = { level, rule };
    dismiss('gameKept');
    dismiss('badInput');
  });
  if (left.isStored && !left.game.isOver) left.save(!left.isUnderWay);
  return left;
}
