import { type Art, context2d, SPRITE_COUNT } from './art/art.ts';
import type { Scene } from './scene.ts';
import { indexOnScreen, type View } from './view.ts';

/** A picture of the whole board with one pixel a cell, so that a pan or a zoom only scales it. */
export class Overview {
  readonly canvas = document.createElement('canvas');
  #drawnFor: { turned: boolean; art: Art; scene: Scene } | undefined;

  forget(): void {
    this.#drawnFor = undefined;
  }

  paint(context: CanvasRenderingContext2D, view: View, art: Art, scene: Scene): void {
    const { x, y, cell, turned } = view;
    const drawn = this.#drawnFor;
    if (drawn?.scene !== scene || drawn.art !== art || drawn.turned !== turned) {
      this.#draw(view, art, scene);
      this.#drawnFor = { turned, art, scene };
    }
    context.imageSmoothingEnabled = cell < 2;
    const [width, height] = [x, y].map((axis) => axis.before + axis.length + axis.after);
    context.drawImage(this.canvas, -x.before, -y.before, width, height);
  }

  #draw(view: View, art: Art, scene: Scene): void {
    const image = new ImageData(view.x.cells, view.y.cells);
    const { width, height } = image;
    const pixels = new Uint32Array(image.data.buffer);
    const palette = paletteOf(art);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        pixels[row * width + column] = palette[scene.spriteAt(indexOnScreen(view, column, row))];
      }
    }
    this.canvas.width = width;
    this.canvas.height = height;
    context2d(this.canvas).putImageData(image, 0, 0);
  }
}

/** Each sprite's colour as a pixel. Painting it is the one way to resolve a system colour. */
function paletteOf(art: Art): Uint32Array {
  const context = context2d(document.createElement('canvas'));
  for (let sprite = 0; sprite < SPRITE_COUNT; sprite++) {
    for (const layer of [0, sprite]) {
      context.fillStyle = art.overviewColour(layer);
      context.fillRect(sprite, 0, 1, 1);
    }
  }
  return new Uint32Array(context.getImageData(0, 0, SPRITE_COUNT, 1).data.buffer);
}
