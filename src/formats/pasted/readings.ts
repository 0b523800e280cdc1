// Works out what a table's symbols mean, by trying each meaning against the numbers.

import { neighbours } from '../../engine/grid.ts';
import { createLayout, type Layout, minesAround } from '../../engine/layout.ts';
import { isFlagged, isOpen, type Position, Tile } from '../../engine/position.ts';
import { solve } from '../../solver/counting/solve.ts';
import { refusalOf } from '../../solver/proofs/conflict.ts';
import { isNumber, MEANINGS, type Meaning } from './symbols.ts';
import type { Table } from './table.ts';

export type Alphabet = ReadonlyMap<string, Meaning>;

/** A position's `mines` is NaN if the text does not state it. */
export type Reading = { readonly alphabet: Alphabet } & (
  | { readonly kind: 'board'; readonly layout: Layout }
  | { readonly kind: 'position'; readonly position: Position }
);

const TILES: Record<Meaning, number> = {
  blank: 0,
  covered: Tile.Covered,
  flag: Tile.Flag,
  question: Tile.Question,
  mine: Tile.Mine,
  exploded: Tile.Exploded,
  wrongFlag: Tile.WrongFlag,
};

/** Every way to read a table, the likeliest first. No two symbols mean the same. */
export function readingsOf(table: Table): Reading[] {
  const used = new Set(table.symbols);
  const isBinary = used.has('1') && [...used].every((symbol) => symbol === '0' || symbol === '1');
  let alphabets: Alphabet[] = [new Map(isBinary ? [['1', 'mine']] : [])];
  for (const symbol of used) {
    if (isNumber(symbol)) continue;
    alphabets = alphabets.flatMap((alphabet) => {
      const taken = [...alphabet.values(), used.has('0') && 'blank'];
      const free = MEANINGS.get(symbol)?.filter((meaning) => !taken.includes(meaning)) ?? [];
      return free.map((meaning) => new Map(alphabet).set(symbol, meaning));
    });
  }
  return alphabets.flatMap((alphabet) => read(table, alphabet) ?? []);
}

function read(
  { width, height, symbols, mines, minesLeft }: Table,
  alphabet: Alphabet,
): Reading | undefined {
  const tiles = Uint8Array.from(symbols, (symbol) => {
    const meaning = alphabet.get(symbol);
    return meaning ? TILES[meaning] : Number(symbol);
  });
  if (tiles.every((tile) => isOpen(tile) || tile === Tile.Mine)) {
    if (!tiles.some(isOpen)) return undefined;
    const layout = createLayout(
      { width, height },
      tiles.map((tile) => Number(tile === Tile.Mine)),
    );
    return { alphabet, kind: 'board', layout };
  }
  if (!tiles.some(isOpen) && alphabet.has('*')) return undefined;
  const flags = tiles.filter(isFlagged).length;
  const position = { width, height, mines: mines ?? (minesLeft ?? NaN) + flags, tiles };
  return { alphabet, kind: 'position', position };
}

/** Whether a reading agrees with the table's numbers and its mine count. */
export function fits(reading: Reading, table: Table): boolean {
  if (reading.kind === 'position') return isPossible(reading.position);
  const { layout, alphabet } = reading;
  // A layout may write every safe cell as 0.
  const isNumbered = table.symbols.some(
    (symbol) => isNumber(symbol) && symbol !== '0' && !alphabet.has(symbol),
  );
  const isRight = (symbol: string, index: number): boolean =>
    layout.isMine[index] === 1 ||
    minesAround(layout, index) === (isNumber(symbol) ? Number(symbol) : 0);
  return (
    (table.mines ?? layout.mines) === layout.mines && (!isNumbered || table.symbols.every(isRight))
  );
}

const isShownMine = (tile: number): boolean => tile === Tile.Mine || tile === Tile.Exploded;
const isMarked = (tile: number): boolean => isShownMine(tile) || tile === Tile.Flag;

function isPossible(position: Position): boolean {
  const { tiles, mines } = position;
  const fitsAround = (tile: number, index: number): boolean => {
    const around = isOpen(tile)
      ? neighbours(position, index).map((cell) => tiles[cell])
      : undefined;
    return (
      !around ||
      (around.filter(isShownMine).length <= tile &&
        around.filter((each) => !isOpen(each)).length >= tile)
    );
  };
  if (tiles.filter(isShownMine).length > mines || !tiles.every(fitsAround)) return false;
  if (
    tiles.every((tile) => isOpen(tile) || isMarked(tile)) &&
    tiles.filter(isMarked).length > mines
  )
    return false;
  const counted = { ...position, mines: Number.isNaN(mines) ? 0 : mines };
  if (counted.mines >= tiles.length) return false;
  return !!solve(counted) || (Number.isNaN(mines) && refusalOf(counted).code !== 'clues-conflict');
}

/**
 * What a real game seldom shows: a blank beside a covered cell, more flags than a number allows,
 * marks with nothing open, or a loss that hides some mines.
 */
export function isOdd(reading: Reading): boolean {
  if (reading.kind === 'board') return false;
  const { position } = reading;
  const { tiles, mines } = position;
  const isOddAt = (tile: number, index: number): boolean => {
    const around = isOpen(tile) ? neighbours(position, index).map((cell) => tiles[cell]) : [];
    return (tile === 0 && around.includes(Tile.Covered)) || around.filter(isMarked).length > tile;
  };
  const marked = tiles.filter(isMarked).length;
  const isLost = tiles.some((tile) => tile >= Tile.Mine);
  return (
    (isLost ? marked !== mines : marked > mines) ||
    (marked > 0 && !tiles.some(isOpen)) ||
    tiles.some(isOddAt)
  );
}
