import { type Cell, cellAt, cellName, type Size } from '../../engine/grid.ts';
import type { Counting, Inference, OneClue, TwoClues } from './inferences.ts';
import { type Clue, without } from './marked-position.ts';
import type { HintWords, NamedClue } from './words.ts';

/** One sentence of a step, and what to light while it is read. */
export interface Part {
  readonly text: string;
  readonly clues: readonly Cell[];
  readonly cells: readonly Cell[];
  /** Set if the sentence says so of all its `cells`. */
  readonly are?: 'safe' | 'mines';
  /** How many suppositions the sentence stands inside. Unless this is 0, it states no fact. */
  readonly depth: number;
}

/** Puts inferences into sentences. */
export class Narrator {
  readonly #size: Size;
  readonly #words: HintWords;
  #depth = 0;

  constructor(size: Size, words: HintWords) {
    this.#size = size;
    this.#words = words;
  }

  tell(inference: Inference): Part[] {
    switch (inference.kind) {
      case 'one-clue':
        return [this.#oneClue(inference)];
      case 'two-clues':
        return this.#twoClues(inference);
      case 'counting':
        return this.#counting(inference);
      case 'supposition':
        return this.suppose(inference.cells[0], inference.areMines, () =>
          inference.derivation.flatMap((inner) => this.tell(inner)),
        );
    }
  }

  /** Supposes that a cell is not what it is, tells the `derivation`, and concludes. */
  suppose(cell: number, isMine: boolean, derivation: () => Part[]): Part[] {
    const [name] = this.names([cell]);
    const nested = this.#depth++ > 0;
    const inside = [
      this.part(this.#words.suppose(name, !isMine, nested), [], [cell], !isMine),
      ...derivation(),
    ];
    this.#depth--;
    return [...inside, this.part(this.#words.cannotBe(name, isMine), [], [cell], isMine)];
  }

  part(text: string, clues: readonly number[], cells: readonly number[], areMines?: boolean): Part {
    const are = areMines ? 'mines' : 'safe';
    return {
      text,
      clues: this.cells(clues),
      cells: this.cells(cells),
      ...(areMines !== undefined && { are }),
      depth: this.#depth,
    };
  }

  cells(indices: readonly number[]): Cell[] {
    return indices.map((index) => cellAt(this.#size, index));
  }

  names(indices: readonly number[]): string[] {
    return this.cells(indices).map(cellName);
  }

  #named({ at, number, mines, unknown, need }: Clue): NamedClue {
    return {
      at: this.names([at])[0],
      number,
      mines: this.names(mines),
      unknown: this.names(unknown),
      need,
    };
  }

  #oneClue({ clue, cells, areMines, fails }: Inference & OneClue): Part {
    const words = this.#words;
    const named = this.#named(clue);
    const room = [...clue.mines, ...clue.unknown].toSorted((a, b) => a - b);
    if (fails && areMines)
      return this.part(words.hasTooFew(named, this.names(room)), [clue.at], room);
    if (fails) return this.part(words.hasTooMany(named), [clue.at], clue.mines);
    const text = areMines
      ? words.hasJustRoom(named, this.names(room), this.names(cells), clue.safe.length > 0)
      : words.isFull(named, this.names(cells));
    return this.part(text, [clue.at], cells, areMines);
  }

  #twoClues(inference: Inference & TwoClues): Part[] {
    const words = this.#words;
    const { greater, lesser, areMines, fails } = inference;
    const own = without(greater.unknown, lesser.unknown);
    const shared = without(greater.unknown, own);
    const minShared = greater.need - own.length;
    const needs = this.#needs(greater);
    const allows = this.part(
      words.allowsOnly(this.#named(lesser), this.names(shared)),
      [lesser.at],
      shared,
    );
    const spill =
      own.length === 0
        ? []
        : [
            this.part(
              words.mustSpill(this.names(own), minShared, this.names(shared)),
              [greater.at],
              shared,
            ),
          ];
    if (fails)
      return [
        needs,
        ...spill,
        allows,
        this.part(words.cannotBoth(), [greater.at, lesser.at], shared),
      ];
    const { cells } = inference;
    if (areMines) {
      const rest = words.restGoIn(this.#named(greater), this.names(own), this.names(cells));
      return [needs, allows, this.part(rest, [greater.at], cells, true)];
    }
    const shares = this.part(words.sharesThem(this.#named(lesser), minShared), [lesser.at], shared);
    const none = words.hasNoneToSpare(this.#named(lesser), this.names(cells));
    return [needs, ...spill, shares, this.part(none, [lesser.at], cells, false)];
  }

  #counting(inference: Inference & Counting): Part[] {
    const words = this.#words;
    const { minesLeft, disjoint, others, areMines, fails } = inference;
    if (minesLeft < 0) return [this.part(words.tooManyMines(), [], [])];
    const clues = disjoint.map(({ at }) => at);
    const held = disjoint.flatMap(({ unknown }) => unknown);
    const needs = disjoint.map(({ need }) => need);
    const taken = needs.reduce((sum, need) => sum + need, 0);
    const rest = minesLeft - taken;
    const parts = [
      this.part(words.minesLeft(minesLeft), [], []),
      ...disjoint.map((clue) => this.#needs(clue)),
    ];
    if (areMines) {
      const text = fails
        ? words.leaveTooLittleRoom(clues.length, rest, others.length)
        : words.leaveJustRoom(clues.length, rest);
      parts.push(this.part(text, clues, others));
    } else if (disjoint.length > 0) {
      parts.push(
        this.part(
          fails ? words.takeTooMany(needs, taken, minesLeft) : words.takeAllMines(needs, taken),
          clues,
          held,
        ),
      );
    }
    return fails ? parts : [...parts, this.#so(inference)];
  }

  #needs(clue: Clue): Part {
    return this.part(this.#words.needs(this.#named(clue)), [clue.at], clue.unknown);
  }

  #so({ cells, areMines }: Inference): Part {
    return this.part(this.#words.so(this.names(cells), areMines), [], cells, areMines);
  }
}
