import { type Cell, indexAt } from '../../engine/grid.ts';
import { isOpen, type Position, Tile } from '../../engine/position.ts';
import { Game } from '../../play/game.ts';
import type { Recording } from '../../play/setup.ts';
import { analyse } from '../../solver/analyse.ts';
import { hint } from '../hint.ts';
import type { Step } from '../hints/steps.ts';
import type { JudgedMove } from '../review/judge.ts';
import { review } from '../review.ts';
import type { LessonName } from './course.ts';
import { type Puzzle, proofOf } from './puzzle.ts';

/** A moment of a played game, set again as a puzzle. */
export interface Exercise extends Puzzle {
  /** How many of the log's inputs come before it. */
  readonly input: number;
  readonly reason: 'hit-mine' | 'guessed' | 'poor-guess' | 'stalled';
  /** The one that teaches the hardest idea in the answer. */
  readonly lesson: LessonName;
}

const STALL_MS = 10_000;
/** So that one careless game does not crowd out the others. */
const MOST_OF_A_GAME = 3;

/** What the player missed in a game, the latest first, and then the longest stalls. */
export function exercisesFrom(recording: Recording): Exercise[] {
  const { moves, verdict, better } = review(recording);
  const missed = moves.filter(
    ({ judgement }) => judgement === 'proven-mine' || judgement === 'needless-guess',
  );
  const stalls = moves
    .filter(
      ({ judgement, thinkMs }) =>
        thinkMs >= STALL_MS && (judgement === 'safe' || judgement === 'flag'),
    )
    .toSorted((a, b) => b.thinkMs - a.thinkMs);
  const exercises = [...missed.toReversed(), ...stalls]
    .slice(0, MOST_OF_A_GAME)
    .flatMap((move) => deduction(positionBefore(recording, move), move) ?? []);
  const fatal = moves.at(-1);
  if (verdict !== 'poor-guess' || !better || !fatal) return exercises;
  const guess: Exercise = {
    position: positionBefore(recording, fatal),
    asks: 'guess',
    answer: { x: better.x, y: better.y },
    input: fatal.input,
    reason: 'poor-guess',
    lesson: 'guessing',
  };
  return [guess, ...exercises].slice(0, MOST_OF_A_GAME);
}

/** Of the player's marks, only the flags that can be proved stay. */
function positionBefore({ setup, log }: Recording, { input }: JudgedMove): Position {
  const { position } = new Game(setup, log.slice(0, input));
  const { mineChance } = analyse(position);
  const stays = (tile: number, index: number): boolean =>
    isOpen(tile) || (tile === Tile.Flag && mineChance[index] === 1);
  return {
    ...position,
    tiles: position.tiles.map((tile, index) => (stays(tile, index) ? tile : Tile.Covered)),
  };
}

function deduction(position: Position, move: JudgedMove): Exercise | undefined {
  const { input, judgement, x, y } = move;
  const exercise = (asks: Puzzle['asks'], answer: Cell, reason: Exercise['reason']): Exercise => ({
    position,
    asks,
    answer,
    input,
    reason,
    lesson: lessonFor(proofOf(position, answer)),
  });
  if (judgement === 'proven-mine' && position.tiles[indexAt(position, move)] === Tile.Covered)
    return exercise('mine', { x, y }, 'hit-mine');
  const { kind, cell } = hint(position, { near: { x, y } });
  if (kind !== 'safe' || !cell) return undefined;
  if (judgement === 'proven-mine') return exercise('safe', cell, 'hit-mine');
  return exercise('safe', cell, judgement === 'needless-guess' ? 'guessed' : 'stalled');
}

function lessonFor(steps: readonly Step[]): LessonName {
  if (steps.some(({ usesMineCount }) => usesMineCount)) return 'counting';
  if (steps.some(({ clues }) => clues.length > 2)) return 'chains';
  const pair = steps.findLast(({ clues }) => clues.length === 2);
  if (!pair) return steps.at(-1)?.are === 'mines' ? 'mines' : 'safe';
  if (!pair.pattern) return 'chains';
  return pair.pattern.reduced ? 'reduced' : pair.pattern.name;
}
