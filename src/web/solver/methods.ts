import { explain, hint } from '../../coach/hint.ts';
import { lessonPuzzle } from '../../coach/lessons/lessons.ts';
import { exercisesFrom } from '../../coach/lessons/practice.ts';
import { markAnswer } from '../../coach/lessons/puzzle.ts';
import { review } from '../../coach/review.ts';
import { dailyBoard } from '../../dealer/daily.ts';
import { indexAt } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import type { Rule } from '../../engine/rule.ts';
import { giveRuling } from '../../play/referee.ts';
import { measureGame } from '../../play/statistics.ts';
import { analysisOf, solveOrRefuse } from '../../solver/analyse.ts';
import { moveFrom } from '../../solver/best-move.ts';

export interface Advice {
  /** As `analyse` gives it, but typed: a million plain numbers are slow to pass between threads. */
  readonly mineChance: Float64Array;
  readonly exact: boolean;
  /** The index of the cell to open. Undefined if only mines are left. */
  readonly best: number | undefined;
}

/** What the worker can do. A function added here can be called through `ask`, with its types. */
export const methods = {
  wake(): void {},
  hint,
  explain,
  review,
  measure: measureGame,
  lessonPuzzle,
  markAnswer,
  exercisesFrom,
  rule: giveRuling,
  daily: dailyBoard,
  advise(position: Position, rule: Rule): Advice {
    const solution = solveOrRefuse(position);
    const { mineChance, exact } = analysisOf(solution);
    const move = moveFrom(solution, position, rule);
    return {
      mineChance: Float64Array.from(mineChance),
      exact,
      best: move && indexAt(position, move),
    };
  },
};

export type Methods = typeof methods;
