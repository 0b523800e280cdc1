import { figuresFrom } from '../play/figures.ts';
import { Game } from '../play/game.ts';
import type { Input } from '../play/input.ts';
import { resultOf } from '../play/result.ts';
import type { Setup } from '../play/setup.ts';
import type { Summary } from './stored-game.ts';

/**
 * Version 1 froze a result when its game first ended, even if the player undid that and played on,
 * and it left out the grade. This works both out from the log. A current summary stays as it is.
 */
export function correctResult(summary: Summary, setup: Setup, log: readonly Input[]): Summary {
  const { result: old, circumstances, resumableAt, time } = summary;
  const wasUndone =
    old.outcome === 'lost' && !old.undoneLoss && log.some(({ kind }) => kind === 'undo');
  const wasBroughtBack = circumstances.abandoned && circumstances.assisted;
  const lacksGrade = old.rule === 'no-guess' && !old.grade;
  if (summary.imported || !(wasUndone || wasBroughtBack || lacksGrade)) return summary;

  const game = new Game(setup, log);
  const abandoned = circumstances.abandoned && resumableAt === undefined && !game.isOver;
  const { timeMs, score, date, assisted } = old;
  const hasUndoneLoss = game.losses > Number(game.status === 'lost');
  const result = {
    ...old,
    ...resultOf(game, { ...circumstances, abandoned }, time),
    ...(old.outcome !== 'unfinished' && figuresFrom(game.tally)),
    ...(hasUndoneLoss && !old.undoneLoss && { undoneLoss: { timeMs, score, date, assisted } }),
  };
  return { ...summary, circumstances: { ...circumstances, abandoned }, result };
}
