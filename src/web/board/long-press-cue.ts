import { create } from '../dom.ts';
import { CELL_UNITS } from '../themes/art.ts';
import { drawPicture } from '../themes/draw-picture.ts';
import { art } from '../themes/theme.ts';
import { scene } from './scene.ts';
import type { Point } from './view.ts';

/** A ring wider than the finger, and above it a large picture of what the cell has become. */
export function showLongPress(index: number, at: Point): void {
  const canvas = create('canvas', {});
  const cue = create('div', { class: 'long-press', 'aria-hidden': true }, canvas);
  const rows = [[scene.peek().spriteAt(index)]];
  drawPicture(canvas, {
    rows,
    draw: art.peek().sprite,
    width: CELL_UNITS,
    height: CELL_UNITS,
    unit: 3,
  });
  cue.style.left = `${at.x}px`;
  cue.style.top = `${at.y}px`;
  cue.addEventListener('animationend', () => cue.remove());
  document.body.append(cue);
}
