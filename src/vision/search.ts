// Looks for a board wherever the picture repeats, and keeps the one with the most sound numbers.

import { isOpen } from '../engine/position.ts';
import { type Board, readCells } from './board.ts';
import type { Edges } from './edges.ts';
import { findExtent } from './extent.ts';
import { SHORTEST_SIDE, settleLastLines } from './last-lines.ts';
import type { Pixels } from './pixels.ts';
import { isPlausible } from './plausible.ts';
import { refit } from './refit.ts';
import { findRepeats } from './repeats.ts';
import { type Seed, seedOf } from './seeds.ts';

const MOST_REPEATS = 10;
const MOST_BOARDS = 4;
const LEAST_PROMISE = 0.3;
const MUCH_PROMISE = 0.9;

export function search(pixels: Pixels, edges: Edges): Board | undefined {
  let best: Board | undefined;
  let tried = 0;
  for (const seed of seedsIn(pixels, edges)) {
    const board = findBoard(edges, seed);
    if (board && (!best || worthOf(board) > worthOf(best))) best = board;
    if (++tried === MOST_BOARDS || (best && isSound(best))) break;
  }
  return best;
}

/** A seed with much promise comes at once, which mostly spares the work on the others. */
function* seedsIn(pixels: Pixels, edges: Edges): Generator<Seed> {
  const later: Seed[] = [];
  for (const repeat of findRepeats(edges).slice(0, MOST_REPEATS)) {
    const seed = seedOf(pixels, edges, repeat);
    if (seed && seed.promise > MUCH_PROMISE) yield seed;
    else if (seed && seed.promise > LEAST_PROMISE) later.push(seed);
  }
  yield* later.sort((a, b) => b.promise - a.promise);
}

function isSound(board: Board): boolean {
  return worthOf(board) > 8 && board.misfits.length <= 0.02 * worthOf(board);
}

function findBoard(edges: Edges, seed: Seed): Board | undefined {
  let { sights } = seed;
  let area = findExtent(sights, { ...seed.cell, width: 1, height: 1 });
  for (let round = 0; round < 2 && Math.min(area.width, area.height) >= SHORTEST_SIDE; round++) {
    const refitted = refit(edges, sights, area);
    if (refitted === sights) break;
    sights = refitted;
    area = findExtent(sights, area);
  }
  if (Math.min(area.width, area.height) < SHORTEST_SIDE) return undefined;

  const board = settleLastLines(readCells(sights, area));
  return isPlausible(board) ? board : undefined;
}

function worthOf({ tiles, misfits }: Board): number {
  return tiles.filter((tile) => tile > 0 && isOpen(tile)).length - 2 * misfits.length;
}
