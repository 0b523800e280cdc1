import type { ReasonedMove } from '../../solver/best-move.ts';
import type { PatternName } from './patterns.ts';

/** Cells by name. */
export type Names = readonly string[];

export interface NamedClue {
  readonly at: string;
  readonly number: number;
  readonly mines: Names;
  readonly unknown: Names;
  readonly need: number;
}

/** The sentences of hints. `between` joins two of them. */
export interface HintWords {
  readonly between: string;
  so(cells: Names, areMines: boolean): string;

  isFull(clue: NamedClue, safe: Names): string;
  /** `room` is every cell around it that is, or could be, a mine. */
  hasJustRoom(clue: NamedClue, room: Names, mines: Names, lostSome: boolean): string;
  hasTooMany(clue: NamedClue): string;
  hasTooFew(clue: NamedClue, room: Names): string;
  plainMines(count: number): string;

  needs(clue: NamedClue): string;
  allowsOnly(clue: NamedClue, shared: Names): string;
  mustSpill(own: Names, atLeast: number, shared: Names): string;
  sharesThem(clue: NamedClue, count: number): string;
  /** Concludes from `allowsOnly`. `own` are the cells of `clue` that the other number does not touch. */
  restGoIn(clue: NamedClue, own: Names, mines: Names): string;
  /** Concludes from `sharesThem`. */
  hasNoneToSpare(clue: NamedClue, safe: Names): string;
  cannotBoth(): string;
  pattern(name: PatternName, reduced: boolean): string;

  minesLeft(count: number): string;
  /** `needs` has what each number still needs, and `count` is their sum. */
  takeAllMines(needs: readonly number[], count: number): string;
  takeTooMany(needs: readonly number[], count: number, left: number): string;
  leaveJustRoom(clues: number, rest: number): string;
  leaveTooLittleRoom(clues: number, rest: number, room: number): string;
  tooManyMines(): string;

  suppose(cell: string, isMine: boolean, nested: boolean): string;
  cannotBe(cell: string, isMine: boolean): string;
  everyWayFails(usesMineCount: boolean): string;

  open(cell: string): string;
  wrongFlag(cell: string): string;
  finished(): string;
  firstMove(cell: string): string;
  guess(cell: string, chance: string, exact: boolean): string;
  beats(safest: string, chance: string, cell: string, reason: ReasonedMove['reason']): string;
  toss(): string;
  spared(): string;
}
