import { type Layout, minesAround } from '../../engine/layout.ts';
import { isOpen, type Position } from '../../engine/position.ts';
import { analyse } from '../../solver/analyse.ts';

/** Playing a larger board on, for each guess, would take too long. */
const MOST_CELLS = 2500;

/** Whether safe moves alone would have settled these cells. If not, the guess was only taken early. */
export function wasAvoidable(before: Position, layout: Layout, cells: readonly number[]): boolean {
  const position = { ...before, tiles: before.tiles.slice() };
  const { tiles } = position;
  while (tiles.length <= MOST_CELLS) {
    const { mineChance } = analyse(position);
    if (cells.every((index) => mineChance[index] % 1 === 0)) return true;
    const safe = [...tiles.keys()].filter(
      (index) => mineChance[index] === 0 && !isOpen(tiles[index]),
    );
    if (safe.length === 0) break;
    for (const index of safe) tiles[index] = minesAround(layout, index);
  }
  return false;
}
