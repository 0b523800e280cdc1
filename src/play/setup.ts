import type { BbbvRange } from '../dealer/in-range.ts';
import { type Cell, checkCell } from '../engine/grid.ts';
import type { Layout } from '../engine/layout.ts';
import { checkLevel, type Level, NAMED_LEVELS } from '../engine/level.ts';
import { SurefootError } from '../engine/problems.ts';
import { DEFAULT_RULE, type Grade, parseGrade, parseRule, type Rule } from '../engine/rule.ts';
import { type Clock, checkCountdown } from './clock.ts';
import type { Input } from './input.ts';
import type { Circumstances } from './result.ts';

/** All that is settled before the first input. With the log, it is the whole game. */
export interface Setup {
  readonly level: Level;
  readonly rule: Rule;
  /** For `no-guess`: the grade to deal, or that of `layout`. Any grade if left out. */
  readonly grade?: Grade;
  readonly seed: string;
  /**
   * The 3BV to deal.
   * @internal
   */
  readonly bbbv?: BbbvRange;
  /** Played as written, in place of a dealt one. It sets the level. */
  readonly layout?: Layout;
  /** The cell of `layout` that the player is invited to begin with. */
  readonly start?: Cell;
  readonly clock: Clock;
  /** Marking a flag turns it into a question mark. */
  readonly marks: boolean;
  /** A left click on a number chords. */
  readonly leftChords: boolean;
}

/** Fills in the defaults, and refuses what is out of bounds. */
export function completeSetup(options: Partial<Setup>): Setup {
  const { layout, start, grade, bbbv, clock = { mode: 'stopwatch' } } = options;
  const level = checkLevel(layout ?? options.level ?? NAMED_LEVELS.beginner);
  if (clock.mode === 'countdown') checkCountdown(clock.seconds);
  const rule = parseRule(options.rule ?? DEFAULT_RULE);
  if (grade && rule !== 'no-guess') throw new SurefootError('grade-needs-no-guess', { rule });
  return {
    level,
    rule,
    ...(grade && { grade: parseGrade(grade) }),
    seed: options.seed ?? randomSeed(),
    ...(bbbv && { bbbv }),
    ...(layout && { layout }),
    ...(start && { start: checkCell(start, level) }),
    clock,
    marks: options.marks ?? false,
    leftChords: options.leftChords ?? false,
  };
}

/** 96 bits as text. Unlike `randomUUID`, this also works on a page served over plain HTTP. */
export function randomSeed(): string {
  const words = crypto.getRandomValues(new Uint32Array(3));
  return Array.from(words, (word) => word.toString(36).padStart(7, '0')).join('');
}

/** A whole game as data, whether it was played here or read from a file. */
export interface Recording {
  readonly setup: Setup;
  readonly log: readonly Input[];
  /** The game's time as its file states it, where the format's own figure overrides the log's. */
  readonly statedTimeMs?: number;
  /** Untrusted text. */
  readonly player?: string;
  /** In ISO 8601, with no zone if its file has none. */
  readonly playedAt?: string;
  /**
   * Only the player's own game has them.
   * @internal
   */
  readonly circumstances?: Circumstances;
}
