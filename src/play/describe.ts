import { type Level, levelName } from '../engine/level.ts';
import { describeProblem, SurefootError } from '../engine/problems.ts';
import type { Language, Messages } from '../locales/languages.ts';
import type { GameView } from './view.ts';

/** Why an input was refused. */
export function describeErrorIn(
  language: Language,
  problems: Messages['problems'],
  error: unknown,
): string {
  if (!(error instanceof SurefootError)) return String(error);
  const { code, details } = error as SurefootError;
  return describeProblem(code, details, problems, language);
}

export function describeLevelIn(text: Messages['game'], level: Level): string {
  const name = levelName(level);
  return name ? text.levels[name] : text.size(level);
}

export function describeTimeIn(text: Messages['game'], milliseconds: number): string {
  return text.seconds({ seconds: (milliseconds / 1000).toFixed(3) });
}

export function asSentence(text: Messages['game'], clause: string): string {
  return text.sentence({ clause: clause.charAt(0).toUpperCase() + clause.slice(1) });
}

/** How a game ended, and in what time. */
export function describeEnding(text: Messages['game'], game: GameView): string[] {
  const loss = game.timedOut ? text.timeUp : text.lost;
  const time = game.setup.clock.mode === 'untimed' ? [] : [describeTimeIn(text, game.elapsed())];
  return [game.status === 'won' ? text.won : loss, ...time];
}

/** Leaves out the parts that are empty. */
export function joinParts(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
