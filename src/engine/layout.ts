import type { Size } from './grid.ts';
import { checkLevel, type Level } from './level.ts';

/** Where the mines are. */
export interface Layout extends Level {
  /** By cell index: 1 for a mine, otherwise 0. */
  readonly isMine: Uint8Array;
}

export function createLayout({ width, height }: Size, isMine: Uint8Array): Layout {
  const mines = isMine.reduce((sum, mine) => sum + mine, 0);
  return { ...checkLevel({ width, height, mines }), isMine };
}

/** The number that a safe cell shows. It allocates nothing, as a flood calls it for every cell. */
export function minesAround({ width, height, isMine }: Layout, index: number): number {
  const x = index % width;
  const y = (index - x) / width;
  let count = -isMine[index];
  for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
    for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
      count += isMine[row * width + column];
    }
  }
  return count;
}

/** A copy in which some cells have gained a mine, or lost one. */
export function withMoved(layout: Layout, moved: readonly number[]): Layout {
  const isMine = layout.isMine.slice();
  for (const index of moved) isMine[index] ^= 1;
  return { ...layout, isMine };
}
