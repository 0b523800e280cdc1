import { NO_UNIT, type Survey, survey } from '../engine/bbbv.ts';
import type { Status } from '../engine/board.ts';
import type { Layout } from '../engine/layout.ts';
import { isOpen } from '../engine/position.ts';
import { type Effect, Game } from './game.ts';
import type { Recording } from './setup.ts';

/** An input that changed the board, and how the game stood after it. */
export interface Step {
  /** Its place in the recording's log. */
  readonly input: number;
  readonly effect: Effect;
  /** The cells that changed, with their tiles before and after. */
  readonly cells: readonly number[];
  readonly before: readonly number[];
  readonly after: readonly number[];
  readonly status: Status;
  readonly layout: Layout | undefined;
  readonly elapsedMs: number;
  readonly minesLeft: number;
  readonly score: number;
  readonly undos: number;
}

/** A recording played to its end. */
export interface Course {
  readonly game: Game;
  readonly steps: readonly Step[];
}

/** Plays a recording once, noting what each move changed. `watch` sees the game after each input. */
export function playThrough(
  { setup, log }: Recording,
  watch?: (game: Game, input: number) => void,
): Course {
  const game = new Game(setup);
  const { tiles } = game.position;
  const known = tiles.slice();
  const steps: Step[] = [];
  const standing: Step[] = [];
  log.forEach((entry, input) => {
    const checkpoint = game.journal.length;
    const effect = game.apply(entry);
    watch?.(game, input);
    if (!effect) return;
    const isUndo = effect.kind === 'undo';
    const cells = isUndo ? (standing.pop()?.cells ?? []) : game.journal.slice(checkpoint);
    const before = cells.map((cell) => known[cell]);
    const after = cells.map((cell) => tiles[cell]);
    for (const cell of cells) known[cell] = tiles[cell];
    const { status, layout, minesLeft, score, undos } = game;
    const state = { status, layout, elapsedMs: game.elapsed(), minesLeft, score, undos };
    const step = { input, effect, cells, before, after, ...state };
    steps.push(step);
    if (!isUndo) standing.push(step);
  });
  return { game, steps };
}

export interface ProgressPoint {
  /** Game time, from the first opening. It never goes back. */
  readonly timeMs: number;
  readonly solvedBbbv: number;
}

/** Solved 3BV over time: a point for each move that changed it. Only an undo lowers it. */
export function progressOf(recording: Recording): ProgressPoint[] {
  const { game, steps } = playThrough(recording);
  if (!game.layout) return [];
  const points: ProgressPoint[] = [];
  solvedAfterEach(steps, survey(game.layout)).forEach((solvedBbbv, step) => {
    const last = points.at(-1) ?? { timeMs: 0, solvedBbbv: 0 };
    const timeMs = Math.max(last.timeMs, steps[step].elapsedMs);
    if (solvedBbbv !== last.solvedBbbv) points.push({ timeMs, solvedBbbv });
  });
  return points;
}

/** Lone numbers opened, plus openings whose zeros are all open, after each step. */
export function solvedAfterEach(steps: readonly Step[], { units, bbbv }: Survey): number[] {
  const covered = new Int32Array(bbbv);
  for (const unit of units) if (unit !== NO_UNIT) covered[unit]++;
  let solved = 0;
  return steps.map(({ cells, before, after }) => {
    cells.forEach((cell, change) => {
      const unit = units[cell];
      if (unit === NO_UNIT) return;
      if (covered[unit] === 0) solved--;
      covered[unit] += Number(isOpen(before[change])) - Number(isOpen(after[change]));
      if (covered[unit] === 0) solved++;
    });
    return solved;
  });
}
