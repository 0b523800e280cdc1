// The simplest deduction that a move needed, from the numbers and the flags that were on the board.

import { cellAt, indexAt, NO_CELL } from '../../engine/grid.ts';
import type { Layout } from '../../engine/layout.ts';
import { isOpen, type Position, Tile } from '../../engine/position.ts';
import { cellsOf } from '../../engine/sides.ts';
import { CLUE, Knowledge, MINE, SAFE, UNKNOWN } from '../../solver/knowledge/knowledge.ts';
import { inferencesFrom } from '../hints/inferences.ts';
import { MarkedPosition } from '../hints/marked-position.ts';
import { patternOf } from '../hints/patterns.ts';
import { Risks } from '../review/risks.ts';
import { wasAvoidable } from './avoidable.ts';
import type { Deduction } from './habits.ts';

export interface Need {
  readonly name: Deduction | 'guess';
  /** An earlier move needed the same numbers, so the player had read them already. */
  readonly isRepeat?: boolean;
  /** For a guess that a plain safe cell, and what followed it, would have spared: its chance of a mine. */
  readonly needlessRisk?: number;
}

const PLAIN: Need = { name: 'plain' };
/** A player who can see a 1-2-1 sees that, and not the 1-2 within it. */
const RANKS: readonly Deduction[] = ['1-2-2-1', '1-2-1', '1-2', '1-1', 'pair'];
/** In cells: how far from a move its two numbers are looked for. */
const REACH = 3;

export class Needs {
  readonly #position: Position;
  /** Only what single numbers show, and the flags that were proved. */
  readonly #plain: Knowledge;
  readonly #risks: Risks;
  readonly #marks: number[] = [];
  readonly #read = new Set<string>();
  #firstSafe = 0;

  /** `position` has nothing open yet. It is kept one move behind the game, by `learn`. */
  constructor(position: Position) {
    this.#position = { ...position, tiles: position.tiles.slice() };
    this.#plain = new Knowledge(position.width, position.height);
    this.#plain.clear(position);
    this.#risks = new Risks(this.#position);
  }

  /** Of opening cells, or of flagging one. */
  of(targets: readonly number[], isFlag: boolean, layout: Layout): Need {
    const wanted = isFlag ? MINE : SAFE;
    const open = targets.filter((index) => this.#stateOf(index) !== wanted);
    if (open.length === 0) return PLAIN;
    const paired = this.#byPair(open, wanted);
    if (paired) return paired;
    const { mineChance } = this.#risks.of(targets, false);
    if (mineChance === Number(isFlag)) return { name: 'chain' };
    const isNeedless =
      !isFlag && this.#hasSafeCell && wasAvoidable(this.#position, layout, targets);
    return { name: 'guess', needlessRisk: isNeedless ? mineChance : 0 };
  }

  /** Whether a cell that plain numbers show to be safe is still covered, within `reach` of a cell. */
  hasSafeCellNear(index: number, reach: number): boolean {
    return this.#around(index, reach).some((other) => this.#stateOf(other) === SAFE);
  }

  /** Takes in a move. `isProvedFlag` makes its flag a fact for later moves. */
  learn({ tiles }: Position, changed: readonly number[], isProvedFlag: boolean): void {
    const plain = this.#plain;
    this.#marks.push(plain.trailLength);
    for (const index of changed) {
      const paddedIndex = plain.paddedIndexOf(index);
      if (isOpen(tiles[index])) {
        this.#position.tiles[index] = tiles[index];
        plain.reveal(paddedIndex, tiles[index]);
      } else if (isProvedFlag && plain.state[paddedIndex] === UNKNOWN)
        plain.decide(paddedIndex, MINE);
      plain.settle();
    }
    this.#risks.learn(changed);
  }

  undo({ tiles }: Position): void {
    this.#plain.undo(this.#marks.pop() ?? 0);
    this.#position.tiles.set(tiles.map((tile) => (isOpen(tile) ? tile : Tile.Covered)));
    this.#risks.undo();
    this.#firstSafe = 0;
  }

  get #hasSafeCell(): boolean {
    const { trail, trailLength, state } = this.#plain;
    while (this.#firstSafe < trailLength && state[Math.abs(trail[this.#firstSafe])] !== SAFE)
      this.#firstSafe++;
    return this.#firstSafe < trailLength;
  }

  #stateOf(index: number): number {
    return this.#plain.state[this.#plain.paddedIndexOf(index)];
  }

  #around(index: number, reach: number): number[] {
    const { x, y } = cellAt(this.#position, index);
    return cellsOf({ x: x - reach, y: y - reach, width: 2 * reach + 1, height: 2 * reach + 1 })
      .map((cell) => indexAt(this.#position, cell))
      .filter((other) => other !== NO_CELL);
  }

  /** The simplest two numbers that settle the cells, at once or else by plain steps from there. */
  #byPair(cells: readonly number[], wanted: number): Need | undefined {
    const plain = this.#plain;
    const known = this.#around(cells[0], REACH + 3).filter((index) =>
      [MINE, SAFE].includes(this.#stateOf(index)),
    );
    const marked = new MarkedPosition(
      this.#position,
      known.map((index) => [index, this.#stateOf(index) === MINE]),
    );
    const clues = this.#around(cells[0], REACH).filter(
      (index) => this.#stateOf(index) === CLUE && plain.hidden[plain.paddedIndexOf(index)] !== 0,
    );
    const found = [...inferencesFrom(marked, { clues, usesMineCount: false })].flatMap((each) => {
      if (each.kind !== 'two-clues') return [];
      const mark = plain.trailLength;
      for (const index of each.cells)
        plain.decide(plain.paddedIndexOf(index), each.areMines ? MINE : SAFE);
      plain.settle();
      const settles = cells.every((index) => this.#stateOf(index) === wanted);
      plain.undo(mark);
      if (!settles) return [];
      const pattern = patternOf(marked, each);
      const used = pattern?.clues ?? [each.lesser, each.greater];
      const name: Deduction = pattern?.name ?? 'pair';
      const isNear = used.some(({ unknown }) => unknown.includes(cells[0]));
      const key = used.map(({ at }) => at).sort((a, b) => a - b);
      return { name, key: key.join(), rank: RANKS.indexOf(name) + (isNear ? 0 : RANKS.length) };
    });
    const [best] = found.sort((a, b) => a.rank - b.rank);
    if (!best) return undefined;
    const isRepeat = found.some(({ key, name }) => name === best.name && this.#read.has(key));
    this.#read.add(best.key);
    return { name: best.name, isRepeat };
  }
}
