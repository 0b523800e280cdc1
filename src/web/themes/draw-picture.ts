import { pixelRatio } from '../media.ts';
import type { Draw } from './art.ts';

export interface PictureParts<Item> {
  readonly rows: readonly (readonly Item[])[];
  readonly draw: Draw<Item>;
  /** The size of one item, in the units of the art. */
  readonly width: number;
  readonly height: number;
  /** CSS pixels to the unit. */
  readonly unit: number;
}

/** Draws pieces of a theme's art side by side, on a canvas sized to match the screen's pixels. */
export function drawPicture<Item>(canvas: HTMLCanvasElement, parts: PictureParts<Item>): void {
  const { rows, draw, width, height, unit } = parts;
  const ratio = pixelRatio.value;
  const scale = unit * ratio;
  const step = { x: Math.round(width * scale), y: Math.round(height * scale) };
  const size = { width: step.x * rows[0].length, height: step.y * rows.length };
  // Setting a size, even the same one, makes a new bitmap, and the face changes with every click.
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  canvas.style.width = `${canvas.width / ratio}px`;
  canvas.style.height = `${canvas.height / ratio}px`;
  const context = canvas.getContext('2d');
  if (!context) return;
  context.resetTransform();
  context.clearRect(0, 0, size.width, size.height);
  rows.forEach((row, y) => {
    row.forEach((item, x) => {
      context.setTransform(1, 0, 0, 1, x * step.x, y * step.y);
      draw(context, scale, item);
    });
  });
}
