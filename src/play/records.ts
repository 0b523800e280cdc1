import { formatLevel, type Level } from '../engine/level.ts';
import type { Rule } from '../engine/rule.ts';
import type { Result } from './result.ts';

export interface Best {
  readonly timeMs: number;
  readonly score: number;
  /** Milliseconds since 1970. */
  readonly date: number;
}

/** What records are kept by. */
export interface Group {
  readonly level: Level;
  readonly rule: Rule;
}

/** A player's standing at one level under one rule. */
export interface Records extends Group {
  readonly games: number;
  readonly wins: number;
  readonly streak: number;
  readonly longestStreak: number;
  /** The best win by stopwatch. */
  readonly bestTime?: Best;
  readonly bestWithFlags?: Best;
  readonly bestWithoutFlags?: Best;
  /** The best countdown, by its length in seconds. */
  readonly bestScores: Readonly<Record<number, Best>>;
}

export type DatedResult = Result & { readonly date: number; readonly flagged?: boolean };

export function recordsKey({ level, rule }: Group): string {
  return `${formatLevel(level)} ${rule}`;
}

/** Help cannot earn a win, but neither does it excuse a loss. */
export function counts({ practice, assisted, outcome }: Result): boolean {
  return !practice && outcome !== 'unfinished' && !(assisted && outcome === 'won');
}

/** Adds a game that `counts`. Games must come in the order in which they ended. */
export function withResult(before: Records | undefined, result: DatedResult): Records {
  const { level, rule, clock, timeMs, score, date } = result;
  const won = result.outcome === 'won';
  const streak = won ? (before?.streak ?? 0) + 1 : 0;
  const best = { timeMs, score, date };
  const style = result.flagged ? 'bestWithFlags' : 'bestWithoutFlags';
  const records: Records = {
    bestScores: {},
    ...before,
    ...(isRanked(result) && beats(result, before?.[style]) && { [style]: best }),
    level,
    rule,
    games: (before?.games ?? 0) + 1,
    wins: (before?.wins ?? 0) + Number(won),
    streak,
    longestStreak: Math.max(streak, before?.longestStreak ?? 0),
  };
  if (!setsRecord(before, result)) return records;
  return clock.mode === 'countdown'
    ? { ...records, bestScores: { ...records.bestScores, [clock.seconds]: best } }
    : { ...records, bestTime: best };
}

export function setsRecord(before: Records | undefined, result: Result): boolean {
  const { clock, outcome, timeMs, score } = result;
  if (!counts(result) || result.assisted || outcome === 'abandoned') return false;
  if (clock.mode === 'countdown') {
    const best = before?.bestScores[clock.seconds] ?? { score: 0, timeMs: 0 };
    return score > best.score || (score === best.score && timeMs < best.timeMs);
  }
  return isRanked(result) && beats(result, before?.bestTime);
}

/** Whether a game competes for the best time. */
export function isRanked(result: Result): boolean {
  return counts(result) && result.outcome === 'won' && result.clock.mode === 'stopwatch';
}

function beats({ timeMs }: Result, best: Best | undefined): boolean {
  return timeMs < (best?.timeMs ?? Infinity);
}

/** The records that games in any order add up to, by `recordsKey`. */
export function countRecords(results: readonly DatedResult[]): Map<string, Records> {
  const all = new Map<string, Records>();
  for (const result of results.filter(counts).toSorted((a, b) => a.date - b.date)) {
    const key = recordsKey(result);
    all.set(key, withResult(all.get(key), result));
  }
  return all;
}
