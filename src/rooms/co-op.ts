import { Tile } from '../engine/position.ts';
import type { Game } from '../play/game.ts';
import type { Question, Ruling } from '../play/input.ts';
import type { Setup } from '../play/setup.ts';
import type { Phase, Standing } from './replies.ts';
import type { Move } from './requests.ts';
import { type Outcome, RoomGame } from './room-game.ts';
import { NO_STANDING, type Round, withOutcome } from './round.ts';

/** One board for everyone, and shared lives. Anyone in the room may play at any time. */
export class CoOp implements Round {
  readonly standings = new Map<number, Standing>();
  startedAt: number | undefined;
  readonly #board: RoomGame;
  readonly #flaggedBy = new Map<number, number>();
  #lastPlayer = 0;
  #isGivenUp = false;

  constructor(setup: Setup, lives: number) {
    this.#board = new RoomGame(setup, lives);
  }

  get phase(): Phase {
    if (this.#isGivenUp || this.#board.game.isOver) return 'over';
    if (this.question?.kind === 'deal') return 'dealing';
    return this.startedAt === undefined ? 'lobby' : 'playing';
  }

  get question(): Question | undefined {
    return this.#board.question;
  }

  /** Gives a player a line in the standings, before they have made a move. */
  include(player: number): void {
    if (!this.standings.has(player)) this.standings.set(player, NO_STANDING);
  }

  play(player: number, move: Move, now: number): Outcome | undefined {
    this.#lastPlayer = player;
    const outcome = this.#board.play(move, this.#timeAt(now));
    if (move.kind === 'flag' && outcome.changes.length > 0) this.#flaggedBy.set(move.cell, player);
    return this.question ? undefined : this.#credit(outcome, now);
  }

  answer(ruling: Ruling, now: number): Outcome {
    return this.#credit(this.#board.rule(ruling, this.#timeAt(now)), now);
  }

  finish(): void {
    this.#isGivenUp = true;
  }

  boardOf(): ReturnType<Round['boardOf']> {
    const { tiles, game } = this.#board;
    const flags = [...this.#flaggedBy].filter(([cell]) => this.#board.tileAt(cell) === Tile.Flag);
    return { tiles, flags, status: game.status };
  }

  gameOf(player: number): Game | undefined {
    return this.standings.has(player) ? this.#board.game : undefined;
  }

  #timeAt(now: number): number {
    return now - (this.startedAt ?? now);
  }

  #credit(outcome: Outcome, now: number): Outcome {
    const player = this.#lastPlayer;
    this.standings.set(player, withOutcome(this.standings.get(player) ?? NO_STANDING, outcome));
    if (outcome.opened > 0 || outcome.isHit) this.startedAt ??= now;
    return outcome;
  }
}
