import { neighbours, type Size } from '../engine/grid.ts';
import { isOpen } from '../engine/position.ts';
import { type Side, withUnseen } from '../engine/sides.ts';
import { conflictsIn } from '../solver/any-count.ts';

const MOST_CONFLICTS = 12;

/** The numbers that fit no layout, even with mines out of sight on the `cut` sides. */
export function conflictsOf(size: Size, tiles: Uint8Array, cut: readonly Side[]): number[] {
  const bordered = withUnseen({ ...size, tiles }, cut);
  return conflictsIn(bordered, MOST_CONFLICTS).map((index) => bordered.inner.indexOf(index));
}

/** The zeros beside a covered cell, which most programs would have opened. */
export function unfloodedOf(size: Size, tiles: Uint8Array): number[] {
  return [...tiles.keys()].filter(
    (index) => tiles[index] === 0 && neighbours(size, index).some((other) => !isOpen(tiles[other])),
  );
}
