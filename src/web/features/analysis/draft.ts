// The position on the analysis board. It outlasts the dialog, so that Undo can bring it back.

import { batch, computed, signal } from '@preact/signals-core';
import { checkLevel, checkSide, type Level, NAMED_LEVELS } from '../../../engine/level.ts';
import { type Position, Tile } from '../../../engine/position.ts';

const MOST_UNDOS = 100;

const earlier = signal<readonly Position[]>([]);

export const draft = signal<Position>(allCovered(NAMED_LEVELS.beginner));
export const canUndo = computed(() => earlier.value.length > 0);

/** The tile that a click paints. */
export const brush = signal<number>(1);

const untouched = draft.peek();
let loaded: Position | undefined;

/** Whether the player has changed the position since it was loaded. */
export function wasPainted(): boolean {
  return draft.peek() !== loaded;
}

/** A lost game's mines are covered again: the question is what could have been known. */
export function load({ width, height, mines, tiles }: Position): void {
  const inPlay = (tile: number): number => {
    if (tile === Tile.WrongFlag) return Tile.Flag;
    return tile === Tile.Mine || tile === Tile.Exploded ? Tile.Covered : tile;
  };
  loaded = { width, height, mines, tiles: tiles.map(inPlay) };
  change(loaded, draft.peek() !== untouched);
}

/** `continues` joins this to the last change, so that one Undo takes back a whole stroke. */
export function paint(index: number, tile: number, continues = false): boolean {
  const position = draft.peek();
  if (position.tiles[index] === tile) return false;
  const tiles = position.tiles.slice();
  tiles[index] = tile;
  change({ ...position, tiles }, !continues);
  return true;
}

/** Keeps the top left corner. Throws if the number is past its limit. */
export function setNumber(name: keyof Level, value: number): void {
  const old = draft.peek();
  if (name !== 'mines') checkSide(name, value);
  const level = { ...old, [name]: value };
  if (name !== 'mines') level.mines = Math.min(old.mines, level.width * level.height - 1);
  const next = allCovered(checkLevel(level));
  const kept = Math.min(old.width, next.width);
  for (let y = 0; y < Math.min(old.height, next.height); y++) {
    next.tiles.set(old.tiles.subarray(y * old.width, y * old.width + kept), y * next.width);
  }
  change(next);
}

export function coverAll(): void {
  change(allCovered(draft.peek()));
}

export function undo(): void {
  const last = earlier.peek().at(-1);
  if (!last) return;
  earlier.value = earlier.peek().slice(0, -1);
  change(last, false);
}

function change(next: Position, undoable = true): void {
  const old = draft.peek();
  batch(() => {
    if (undoable) earlier.value = [...earlier.peek(), old].slice(-MOST_UNDOS);
    draft.value = next;
  });
}

function allCovered({ width, height, mines }: Level): Position {
  return { width, height, mines, tiles: new Uint8Array(width * height).fill(Tile.Covered) };
}
