import type { Cell, Size } from '../../engine/grid.ts';
import type { Rule } from '../../engine/rule.ts';

const WIDEST_SMALL_BOARD = 16;

/**
 * A corner is the likeliest cell to be a zero. Where a zero is promised anyway, a cell a little way
 * in opens more, and still ties the opening to two edges.
 */
export function firstMove({ width, height }: Size, rule: Rule): Cell {
  if (rule === 'safe') return { x: 0, y: 0 };
  const inset = Math.max(width, height) > WIDEST_SMALL_BOARD ? 3 : 2;
  return { x: Math.min(inset, (width - 1) >> 1), y: Math.min(inset, (height - 1) >> 1) };
}
