import { dailyBoard } from '../../dealer/daily.ts';
import { parseLevel } from '../../engine/level.ts';
import { parseGrade, parseRule } from '../../engine/rule.ts';
import { readAnyBoard } from '../../formats/any/read-any.ts';
import { type Clock, type ClockMode, DEFAULT_COUNTDOWN_SECONDS } from '../../play/clock.ts';
import { dayOf } from '../../play/days.ts';
import type { Setup } from '../../play/setup.ts';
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
  readonly plain?: boolean;
  readonly json?: boolean;
}

export async function play(level: string | undefined, options: PlayOptions): Promise<void> {
  const { daily, plain, json, board } = options;
  const asked = await setupOf(level, options);
  const hasScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  if (hasScreen && !plain && !json && board !== '-') {
    const { runFullGame } = await import('../../terminal/full-game/run.ts');
    return runFullGame(daily ? 'daily' : asked);
  }
  const setup = daily ? { ...dailyBoard(dayOf(Date.now())), rule: 'no-guess' as const } : asked;
  const textView = process.stdin.isTTY ? promptingView : plainView;
  const view = json ? jsonView : textView;
  for await (const turn of playLines(setup, readLines(process.stdin))) await print(view(turn));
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
