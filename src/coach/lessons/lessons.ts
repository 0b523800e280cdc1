import { seededRandom } from '../../dealer/random.ts';
import { indexAt } from '../../engine/grid.ts';
import { isOpen, type Position, Tile } from '../../engine/position.ts';
import { analyse } from '../../solver/analyse.ts';
import { bestMove } from '../../solver/best-move.ts';
import { Prover } from '../../solver/proofs/prover.ts';
import { explainFromFlags } from '../hint.ts';
import { type Inference, inferencesFrom } from '../hints/inferences.ts';
import { MarkedPosition } from '../hints/marked-position.ts';
import { type Pattern, type PatternName, patternOf } from '../hints/patterns.ts';
import type { LessonName } from './course.ts';
import { AS_GOOD, type Quiz, quizAt } from './quiz.ts';
import { plainCells, Scene } from './scenes.ts';

interface Recipe {
  readonly wall?: string;
  /** The lesson's quiz, if the scene holds one. */
  readonly find: (scene: Scene) => Quiz | undefined;
}

/** A longer proof is more than a lesson should ask. */
const MOST_SENTENCES = 7;
/** In a quiz on guessing, every wrong answer is riskier by at least this. */
const CLEARLY_WORSE = 0.1;
/** With fewer covered cells, a blind choice would too often be right. */
const FEWEST_COVERED = 5;

const RECIPES: Record<LessonName, Recipe> = {
  mines: { find: ({ position }) => plainPuzzle(position, 'mine') },
  safe: {
    find: (scene) => (scene.flagPlainMines() ? plainPuzzle(scene.position, 'safe') : undefined),
  },
  '1-1': { find: pairs('safe', plain('1-1')) },
  '1-2': { find: pairs('mine', plain('1-2')) },
  '1-2-1': { wall: '.*.*.', find: pairs('safe', plain('1-2-1')) },
  '1-2-2-1': { wall: '..**..', find: pairs('safe', plain('1-2-2-1')) },
  reduced: { find: pairs('safe', ({ reduced }) => reduced) },
  chains: { find: (scene) => beyondPairs(scene, false) },
  counting: { find: (scene) => beyondPairs(scene, true) },
  guessing: { find: guessPuzzle },
};

/** A quiz that the lesson's idea solves, and no simpler one does. A seed always gives the same. */
export function lessonQuiz(lesson: LessonName, seed: string): Quiz {
  const { wall, find } = RECIPES[lesson];
  const random = seededRandom(`${lesson} ${seed}`);
  for (;;) {
    const quiz = find(new Scene(random, wall));
    if (quiz && coveredCells(quiz.position).length >= FEWEST_COVERED) return quiz;
  }
}

function plainPuzzle(position: Position, asks: 'mine' | 'safe'): Quiz | undefined {
  const cells = plainCells(position, asks);
  const isFair = cells.length > 0 && cells.length * 4 <= coveredCells(position).length;
  return isFair ? quizAt(position, asks, cells[0]) : undefined;
}

function plain(wanted: PatternName): (pattern: Pattern) => boolean {
  return ({ name, reduced }) => name === wanted && !reduced;
}

/** Single numbers are spent, and whatever two can show of the asked kind, they show by the pattern. */
function pairs(asks: 'mine' | 'safe', isWanted: (pattern: Pattern) => boolean): Recipe['find'] {
  return (scene) => {
    const { marked, inferences } = stall(scene);
    const patterned = inferences.filter((inference) => {
      const pattern = inference.kind === 'two-clues' && patternOf(marked, inference);
      return pattern && isWanted(pattern);
    });
    const asked = (all: Inference[]): number[] =>
      all.flatMap(({ areMines, cells }) => (areMines === (asks === 'mine') ? cells : []));
    const cells = asked(patterned);
    if (cells.length === 0 || !asked(inferences).every((cell) => cells.includes(cell)))
      return undefined;
    // The hint may know another way to a cell, and the lesson must be explained by its own.
    return cells
      .map((cell) => quizAt(scene.position, asks, cell))
      .find(({ position, answer }) => {
        const [{ pattern }, ...more] = explainFromFlags(position, answer);
        return pattern && more.length === 0 && isWanted({ ...pattern, clues: [] });
      });
  };
}

function beyondPairs(scene: Scene, byCounting: boolean): Quiz | undefined {
  const { marked, inferences } = stall(scene);
  const { position } = scene;
  if (inferences.length > 0 || marked.minesLeft === 0) return undefined;
  const prover = new Prover(position);
  prover.learn({ mines: [...marked.marks.keys()] });
  const proof = prover.simplest(0);
  if (proof?.usesMineCount !== byCounting || proof.safe.length === 0) return undefined;
  const quiz = quizAt(position, 'safe', proof.safe[0]);
  const steps = explainFromFlags(position, quiz.answer);
  const isShort = steps.flatMap(({ parts }) => parts).length <= MOST_SENTENCES;
  return isShort && steps.some(({ usesMineCount }) => usesMineCount) === byCounting
    ? quiz
    : undefined;
}

function guessPuzzle(scene: Scene): Quiz | undefined {
  if (stall(scene).inferences.length > 0) return undefined;
  const { position } = scene;
  const { mineChance } = analyse(position);
  const chances = coveredCells(position).map((cell) => mineChance[cell]);
  const least = Math.min(...chances);
  const worse = chances.filter((chance) => chance > least + AS_GOOD);
  const isClear = worse.length * 2 > chances.length && Math.min(...worse) >= least + CLEARLY_WORSE;
  const best = least > 0 && isClear ? bestMove(position) : undefined;
  return best?.mineChance === least
    ? quizAt(position, 'guess', indexAt(position, best))
    : undefined;
}

/** Plays on until single numbers show no more, and gives all that pairs of them show then. */
function stall(scene: Scene): { marked: MarkedPosition; inferences: Inference[] } {
  scene.playPlainMoves();
  const { tiles } = scene.position;
  const cells = [...tiles.keys()];
  const flags = cells.filter((cell) => tiles[cell] === Tile.Flag);
  const marked = new MarkedPosition(scene.position).withMarks(flags, true);
  const clues = cells.filter((cell) => tiles[cell] > 0 && isOpen(tiles[cell]));
  return { marked, inferences: [...inferencesFrom(marked, { clues, usesMineCount: false })] };
}

function coveredCells({ tiles }: Position): number[] {
  return [...tiles.keys()].filter((cell) => tiles[cell] === Tile.Covered);
}
