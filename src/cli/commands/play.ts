import { dailyBoard } from '../../dealer/daily.ts';
import { type PuzzleId, parseTier } from '../../dealer/puzzles/tiers.ts';
import { parseLevel } from '../../engine/level.ts';
import { parseGrade, parseRule } from '../../engine/rule.ts';
import { readAnyBoard } from '../../formats/any/read-any.ts';
import { PUZZLE_MARK, parsePuzzleLink } from '../../formats/links/puzzle-link.ts';
import { type Clock, type ClockMode, DEFAULT_COUNTDOWN_SECONDS } from '../../play/clock.ts';
import { dayOf } from '../../play/days.ts';
import type { Setup } from '../../play/setup.ts';
import { dailyPuzzle } from '../../puzzles/daily.ts';
import { playLines } from '../../terminal/line-game.ts';
import { jsonView, plainView, promptingView } from '../../terminal/line-views.ts';
import { readLines } from '../../terminal/read-lines.ts';
import { readFileAs } from '../io/files.ts';
import { print } from '../io/output.ts';

export interface PlayOptions {
  readonly rule?: string;
  readonly grade?: string;
  readonly seed?: string;
  readonly board?: string;
  readonly clock?: ClockMode;
  readonly seconds?: number;
  readonly daily?: boolean;
  readonly puzzle?: string | true;
  readonly plain?: boolean;
  readonly json?: boolean;
}

export async function play(level: string | undefined, options: PlayOptions): Promise<void> {
  const { daily, plain, json, board } = options;
  const asked = await setupOf(level, options);
  const hasScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  const isFull = hasScreen && !plain && !json && board !== '-';
  const textView = process.stdin.isTTY ? promptingView : plainView;
  const view = json ? jsonView : textView;
  if (options.puzzle !== undefined) {
    const wanted = wantedPuzzle(options.puzzle, options.seed);
    if (isFull) return (await import('../../terminal/puzzle/run.ts')).runPuzzles(wanted);
    const { playPuzzleLines } = await import('../../terminal/line-puzzle.ts');
    for await (const turn of playPuzzleLines(wanted, readLines(process.stdin)))
      await print(view(turn));
    return;
  }
  if (isFull) {
    const { runFullGame } = await import('../../terminal/full-game/run.ts');
    return runFullGame(daily ? 'daily' : asked);
  }
  const setup = daily ? { ...dailyBoard(dayOf(Date.now())), rule: 'no-guess' as const } : asked;
  for await (const turn of playLines(setup, readLines(process.stdin))) await print(view(turn));
}

function wantedPuzzle(which: string | true, seed: string | undefined): Partial<PuzzleId> {
  if (which === true) return { seed };
  if (which.toLowerCase() === 'daily') return dailyPuzzle(dayOf(Date.now()));
  return which.includes(PUZZLE_MARK) ? parsePuzzleLink(which) : { tier: parseTier(which), seed };
}

/** It holds only what was asked for. */
async function setupOf(level: string | undefined, options: PlayOptions): Promise<Partial<Setup>> {
  const { rule, grade, seed, board, clock, seconds = DEFAULT_COUNTDOWN_SECONDS } = options;
  const clockOf = (mode: ClockMode): Clock => (mode === 'countdown' ? { mode, seconds } : { mode });
  return {
    ...(rule !== undefined && { rule: parseRule(rule) }),
    ...(grade !== undefined && { grade: parseGrade(grade) }),
    ...(seed !== undefined && { seed }),
    ...(clock !== undefined && { clock: clockOf(clock) }),
    ...(level !== undefined && { level: parseLevel(level) }),
    ...(board !== undefined && (await readFileAs(board, (bytes) => readAnyBoard(bytes, board)))),
  };
}
