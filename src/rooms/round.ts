import type { Status } from '../engine/board.ts';
import type { Game } from '../play/game.ts';
import type { Question, Ruling } from '../play/input.ts';
import type { Phase, RoomView, Standing } from './replies.ts';
import type { Move } from './requests.ts';
import type { Outcome } from './room-game.ts';

/** One game of a room, under the rules of its mode. Times are the server's dates. */
export interface Round {
  readonly phase: Phase;
  /** By player, for those who take part. */
  readonly standings: ReadonlyMap<number, Standing>;
  /** What it needs from the dealer or the solver before it can go on. */
  readonly question: Question | undefined;
  /** When its clock began or, in a countdown, will. */
  readonly startedAt: number | undefined;
  /** Undefined while the move waits for an answer, which then gives its outcome. */
  play(player: number, move: Move, now: number): Outcome | undefined;
  answer(ruling: Ruling, now: number): Outcome | undefined;
  /** Ends it before it is played out. */
  finish(): void;
  boardOf(player: number): Pick<RoomView, 'tiles' | 'flags'> & { readonly status: Status };
  /** Undefined for a player who had no part in it. */
  gameOf(player: number): Game | undefined;
}

export const NO_STANDING: Standing = { opened: 0, hits: 0 };

export function withOutcome({ opened, hits }: Standing, outcome: Outcome): Standing {
  return { opened: opened + outcome.opened, hits: hits + Number(outcome.isHit) };
}
