import type { Summary } from '../formats/stored-game.ts';
import type { Game, Tally } from '../play/game.ts';
import type { Input } from '../play/input.ts';
import type { Records } from '../play/records.ts';
import type { Setup } from '../play/setup.ts';

export interface GameWrite {
  readonly summary: Summary;
  readonly setup: Setup;
  /** It may go on past `summary.length`, and only that much is stored. */
  readonly log: readonly Input[];
  /** As it stood at the summary's length. It saves playing the log again to measure the game. */
  readonly tally?: Tally;
  /** How much of the log the writer has stored already, if it has stored the game at all. */
  readonly storedLength: number | undefined;
}

/** `conflict` means that another tab or terminal has played the game on, and nothing was written. */
export type Written = { readonly summary: Summary; readonly isRecord: boolean } | 'conflict';

export interface LoadedGame {
  readonly summary: Summary;
  readonly game: Game;
}

/** Where a session keeps its games. A store never throws: it tells the player, and gives nothing. */
export interface GameStore {
  /** Follows `planWrite`. */
  write(write: GameWrite): Promise<Written | undefined>;
  read(id: string): Promise<LoadedGame | undefined>;
  /** The games that can go on, the last played first. */
  listUnfinished(): Promise<Summary[]>;
  /** Every game on a daily board, finished or not. */
  listDaily(): Promise<Summary[]>;
  /** Of the games with the same level, rule and kind of clock. */
  records(like: Pick<Setup, 'level' | 'rule' | 'clock'>): Promise<Records | undefined>;
  /** Marks a game as open here until `signal` aborts, so that others do not pick it to start with. */
  claim(id: string, signal: AbortSignal): Promise<void>;
  isClaimed(id: string): Promise<boolean>;
}
