import type { Level } from '../engine/level.ts';
import type { Grade, Rule } from '../engine/rule.ts';
import type { Run, Verdict } from './challenge.ts';
import type { Clock } from './clock.ts';
import type { Game } from './game.ts';

export const OUTCOMES = ['unfinished', 'abandoned', 'won', 'lost'] as const;

type Outcome = (typeof OUTCOMES)[number];

/** What the log cannot tell about how a game was played. */
export interface Circumstances {
  /** The board came from a seed, a link, a file or a retry, so the player may know it. */
  readonly practice: boolean;
  /** The player had help. */
  readonly assisted: boolean;
  /** The player left it for a new game while it was under way. */
  readonly abandoned: boolean;
  /** What the game can be found by later, such as the date of a daily board. */
  readonly tag?: string;
  /** In a race, how the other player's run ended. */
  readonly rival?: Run;
  /** The runs that have answered this game as a challenge, and how it did against each. */
  readonly replies?: readonly { readonly rival: Run; readonly verdict: Verdict }[];
}

/** How a game stands at the end of its log. Every screen shows this. */
export interface Result {
  readonly level: Level;
  readonly rule: Rule;
  readonly grade?: Grade;
  readonly clock: Clock;
  readonly practice: boolean;
  readonly assisted: boolean;
  readonly outcome: Outcome;
  readonly timeMs: number;
  readonly score: number;
}

export function resultOf(game: Game, circumstances: Circumstances, now: number): Result {
  const { level, rule, clock } = game.setup;
  const { status, grade } = game;
  const otherwise = circumstances.abandoned ? 'abandoned' : 'unfinished';
  return {
    level,
    rule,
    ...(grade && { grade }),
    clock,
    practice: circumstances.practice,
    assisted: circumstances.assisted || game.undos > 0,
    outcome: status === 'won' || status === 'lost' ? status : otherwise,
    timeMs: game.elapsed(now),
    score: game.score,
  };
}
