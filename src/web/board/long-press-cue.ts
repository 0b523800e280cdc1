import { clamp } from '../../engine/clamp.ts';
import { create } from '../shell/dom.ts';
import { drawCells } from '../shell/draw-picture.ts';
import { scene } from './scene.ts';
import type { Point } from './view.ts';

/** In CSS pixels: the picture's side, and how far its middle is from the finger. */
const PICTURE = 48;
const REACH = 72;

/** A ring wider than the finger, and outside it a large picture of what the cell has become. */
export function showLongPress(index: number, at: Point): void {
  const canvas = create('canvas', {});
  const cue = create('div', { class: 'long-press', 'aria-hidden': true }, canvas);
  drawCells(canvas, [[scene.peek().spriteAt(index)]], PICTURE);
  const { x, y } = pictureOffset(at);
  canvas.style.translate = `${x}px ${y}px`;
  cue.style.left = `${at.x}px`;
  cue.style.top = `${at.y}px`;
  cue.addEventListener('animationend', () => cue.remove());
  document.body.append(cue);
}

/** Above the finger or, at the top of the screen, beside it: below, the hand would hide it. */
function pictureOffset({ x, y }: Point): Point {
  const half = PICTURE / 2;
  if (y >= REACH + half) return { x: clamp(x, half, innerWidth - half) - x, y: -REACH };
  return { x: x < innerWidth / 2 ? REACH : -REACH, y: Math.max(0, half - y) };
}
