import { type Art, SPRITE_COUNT } from '../themes/art.ts';
import type { Scene } from './scene.ts';
import { edgeOf, indexOnScreen, type View, visibleSpan } from './view.ts';

const scratch = new OffscreenCanvas(SPRITE_COUNT, 1);
const palettes = new WeakMap<Art, Uint32Array>();

/** Paints one pixel for each cell in view, and lets the canvas scale that up or down. */
export function paintOverview(
  context: CanvasRenderingContext2D,
  view: View,
  art: Art,
  scene: Scene,
): void {
  const { x, y, cell } = view;
  const columns = visibleSpan(x, cell);
  const rows = visibleSpan(y, cell);
  const image = new ImageData(
    Math.max(1, columns.to - columns.from),
    Math.max(1, rows.to - rows.from),
  );
  const pixels = new Uint32Array(image.data.buffer);
  const palette = paletteOf(art);
  let at = 0;
  for (let row = rows.from; row < rows.to; row++) {
    for (let column = columns.from; column < columns.to; column++) {
      pixels[at++] = palette[scene.spriteAt(indexOnScreen(view, column, row))];
    }
  }
  scratch.width = image.width;
  scratch.height = image.height;
  scratch.getContext('2d')?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = cell < 2;
  const left = edgeOf(x, cell, columns.from);
  const top = edgeOf(y, cell, rows.from);
  context.drawImage(scratch, left, top, image.width * cell, image.height * cell);
}

/** Each sprite's colour as a pixel. Painting it is the one way to resolve a system colour. */
function paletteOf(art: Art): Uint32Array {
  const known = palettes.get(art);
  if (known) return known;
  const context = document.createElement('canvas').getContext('2d');
  if (!context) return new Uint32Array(SPRITE_COUNT);
  for (let sprite = 0; sprite < SPRITE_COUNT; sprite++) {
    for (const layer of [0, sprite]) {
      context.fillStyle = art.overviewColour(layer);
      context.fillRect(sprite, 0, 1, 1);
    }
  }
  const palette = new Uint32Array(context.getImageData(0, 0, SPRITE_COUNT, 1).data.buffer);
  palettes.set(art, palette);
  return palette;
}
