import { type Cell, cellAt, indexAt } from '../../engine/grid.ts';
import { isOpen, type Position, Tile } from '../../engine/position.ts';
import type { Language } from '../../locales/languages.ts';
import { analyse } from '../../solver/analyse.ts';
import { explain } from '../hint.ts';
import type { Step } from '../hints/steps.ts';

/** A position, and a cell to be found in it. Every flag in it can be proved right. */
export interface Puzzle {
  readonly position: Position;
  /** A `guess` is a cell with the least chance of a mine, where none is safe. */
  readonly asks: 'mine' | 'safe' | 'guess';
  /** The answer that is explained. Any other that is as good counts too. */
  readonly answer: Cell;
}

export interface Marking {
  readonly isRight: boolean;
  /** Of the chosen cell. */
  readonly mineChance: number;
  readonly answerChance: number;
  /** What can be proved of the chosen cell and, if that was wrong, of the answer. */
  readonly steps: readonly Step[];
}

/** A guess that is riskier than the answer by no more than this is as good. */
export const AS_GOOD = 0.02;

/** Judges a choice by what is on the board: a lucky guess is wrong. Without one, gives the answer away. */
export function markAnswer(puzzle: Puzzle, chosen: Cell | undefined, language: Language): Marking {
  const { position, asks, answer } = puzzle;
  const chances = analyse(position).mineChance;
  const index = indexAt(position, chosen ?? answer);
  const mineChance = chances[index];
  const answerChance = chances[indexAt(position, answer)];
  const fits =
    asks === 'guess' ? mineChance <= answerChance + AS_GOOD : mineChance === answerChance;
  const isRight = chosen !== undefined && !isOpen(position.tiles[index]) && fits;
  const own = chosen ? proofOf(position, chosen, language) : [];
  const missed = isRight ? [] : proofOf(position, answer, language);
  const untold = missed.filter(({ text }) => !own.some((step) => step.text === text));
  return { isRight, mineChance, answerChance, steps: [...own, ...untold] };
}

/** The proof of a cell, without the steps that only prove the puzzle's flags. */
export function proofOf(position: Position, cell: Cell, language?: Language): Step[] {
  const isFlag = (each: Cell): boolean => position.tiles[indexAt(position, each)] === Tile.Flag;
  return (explain(position, cell, { language }) ?? []).filter(({ cells }) => !cells.every(isFlag));
}

export function puzzleAt(position: Position, asks: Puzzle['asks'], index: number): Puzzle {
  return { position, asks, answer: cellAt(position, index) };
}
