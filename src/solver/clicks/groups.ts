import { Role, type Survey } from '../../engine/bbbv.ts';
import { neighbours } from '../../engine/grid.ts';
import type { Layout } from '../../engine/layout.ts';

export type SurveyedLayout = Layout & Survey;

export const isNumber = (role: number): boolean => role === Role.Lone || role === Role.Border;

/**
 * Chords and zeros that touch make a group, and one click on any of them lets all the rest follow.
 * A group is found only when it is asked for, as a window of a large board meets few of them.
 */
export class Groups {
  /** By cell index: 1 for a chord. */
  readonly isChord: Uint8Array;
  /** How many cells have been visited. */
  visits = 0;
  readonly #board: SurveyedLayout;
  readonly #labels: Int32Array;
  #lastLabel = 0;
  #lastStaleLabel = 0;

  constructor(board: SurveyedLayout, chords: readonly number[] = []) {
    this.#board = board;
    this.#labels = new Int32Array(board.roles.length);
    this.isChord = new Uint8Array(board.roles.length);
    this.set(chords, 1);
  }

  get chords(): number[] {
    const cells: number[] = [];
    this.isChord.forEach((isChord, cell) => {
      if (isChord) cells.push(cell);
    });
    return cells;
  }

  set(cells: readonly number[], isChord: 0 | 1): void {
    for (const cell of cells) this.isChord[cell] = isChord;
    this.#lastStaleLabel = this.#lastLabel;
  }

  isMember(cell: number): boolean {
    return this.isChord[cell] === 1 || this.#board.roles[cell] === Role.Zero;
  }

  /** Whether a chord is on this cell or beside it. */
  isNearChord(cell: number): boolean {
    const { isChord } = this;
    return isChord[cell] === 1 || neighbours(this.#board, cell).some((next) => isChord[next]);
  }

  /** A positive number, which the members of a group share. */
  labelOf(member: number): number {
    const labels = this.#labels;
    if (labels[member] > this.#lastStaleLabel) return labels[member];
    const label = ++this.#lastLabel;
    labels[member] = label;
    const queue = [member];
    for (const cell of queue) {
      for (const next of neighbours(this.#board, cell)) {
        if (labels[next] === label || !this.isMember(next)) continue;
        labels[next] = label;
        queue.push(next);
      }
    }
    this.visits += queue.length;
    return label;
  }
}
