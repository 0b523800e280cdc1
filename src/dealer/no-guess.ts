import type { Grade } from '../engine/grade.ts';
import type { Cell } from '../engine/grid.ts';
import type { Layout } from '../engine/layout.ts';
import { formatLevel, type Level, safeCellCount } from '../engine/level.ts';
import { SurefootError } from '../engine/problems.ts';
import { Budget } from './budget.ts';
import { Grader } from './grader.ts';
import { seededRandom } from './random.ts';
import { Repairer } from './repair.ts';
import { layoutSequence, openingAt } from './scatter.ts';
import { hasSealedToss } from './sealed-toss.ts';

/** `uniform`: every solvable layout of the grade is as likely. `repaired`: mines were moved. */
export type Method = 'uniform' | 'repaired';

export interface NoGuessRequest {
  readonly level: Level;
  readonly grade: Grade | undefined;
  readonly seed: string;
  readonly start: Cell;
}

export interface NoGuessBoard {
  readonly layout: Layout;
  readonly grade: Grade;
  readonly method: Method;
}

/** In cells handled, of which a core does some twenty million a second. */
const LEAST_BUDGET = 20_000_000;
const BUDGET_A_CELL = 60;

/** Deals a board that logic alone clears from `start`, or refuses: it never settles for less. */
export function dealNoGuess(
  request: NoGuessRequest,
  onProgress?: (spent: number) => void,
): NoGuessBoard {
  const { level, grade } = request;
  const work = LEAST_BUDGET + BUDGET_A_CELL * level.width * level.height;
  const board = search(request, new Budget(work, onProgress));
  if (board) return board;
  const workable = workableMineCount(request, work / 8);
  throw new SurefootError('no-guess-refused', { level: formatLevel(level), grade, workable });
}

function search(request: NoGuessRequest, budget: Budget): NoGuessBoard | undefined {
  const { level, grade: wanted, seed, start } = request;
  const opening = openingAt(level, start);
  if (opening.length > safeCellCount(level)) return undefined;
  const random = seededRandom(seed);
  const nextLayout = layoutSequence(level, opening, random);
  const grader = new Grader(level, opening);
  const hardest = wanted ?? 'hard';
  const judge = (layout: Layout): Grade | undefined => {
    const grade = grader.grade(layout, hardest);
    budget.spend(grader.work);
    return grade === (wanted ?? grade) ? grade : undefined;
  };

  // The budget has no say in this loop, so that a faster solver can never change a uniform board.
  for (let attempts = uniformAttempts(level, wanted); attempts > 0; attempts--) {
    const layout = nextLayout();
    const grade = hasSealedToss(layout) ? undefined : judge(layout);
    if (grade) return { layout, grade, method: 'uniform' };
  }
  const repairer = new Repairer(grader, random, budget, wanted);
  while (!budget.isSpent) {
    const layout = nextLayout();
    const grade = repairer.repair(layout) ? judge(layout) : undefined;
    if (grade) return { layout, grade, method: 'repaired' };
  }
  return undefined;
}

/**
 * How many layouts to try before repairing one. A uniform board must be the same in every release,
 * so this may only ever grow.
 */
function uniformAttempts({ width, height, mines }: Level, grade: Grade | undefined): number {
  const cells = width * height;
  const density = mines / cells;
  const cube = density * density * density;
  // A fit to measured rates: about one layout in e to this power can be cleared by logic.
  const rarity = 24 * cells * cube * cube + 3 * (width + height) * cube;
  const affordable = grade === 'easy' ? rarity < 3.2 : rarity < 7;
  return affordable ? Math.min(20_000, Math.ceil(8_000_000 / cells)) : 0;
}

/** Found by dealing: ever further below the count asked for, and then, for a grade, above it. */
function workableMineCount(request: NoGuessRequest, work: number): number | undefined {
  const { level, grade } = request;
  const cells = level.width * level.height;
  const below = [0.4, 0.33, 0.25, 0.15].map((density) => Math.floor(cells * density));
  const counts = [...new Set([...below, Math.floor(level.mines * 0.75)])].toSorted((a, b) => b - a);
  const fewer = counts.filter((mines) => mines < level.mines);
  const more = grade ? counts.filter((mines) => mines > level.mines).toReversed() : [];
  const order = grade && level.mines < cells * 0.15 ? [...more, ...fewer] : [...fewer, ...more];
  return [...order, 0].find(
    (mines) =>
      mines !== level.mines && search({ ...request, level: { ...level, mines } }, new Budget(work)),
  );
}
