import type { Draw, Pieces } from './art.ts';

/** Every piece of one kind, drawn once in a row. Copying a piece is far quicker than drawing it. */
export class Sheet<Item> {
  readonly canvas = document.createElement('canvas');
  readonly #pieces: Pieces<Item>;
  /** Of one piece, in device pixels. */
  width = 0;
  height = 0;

  constructor(pieces: Pieces<Item>) {
    this.#pieces = pieces;
  }

  /** `scale` is in device pixels to the unit. */
  draw(draw: Draw<Item>, scale: number): void {
    const { items, width, height } = this.#pieces;
    this.width = Math.round(width * scale);
    this.height = Math.round(height * scale);
    this.canvas.width = this.width * items.length;
    this.canvas.height = this.height;
    const context = context2d(this.canvas);
    items.forEach((item, at) => {
      context.setTransform(1, 0, 0, 1, at * this.width, 0);
      draw(context, scale, item);
    });
  }

  /** A smaller size crops the piece, where stretching would blur it. */
  copy(
    context: CanvasRenderingContext2D,
    item: Item,
    left: number,
    top: number,
    width = this.width,
    height = this.height,
  ): void {
    const from = this.#pieces.items.indexOf(item) * this.width;
    context.drawImage(this.canvas, from, 0, width, height, left, top, width, height);
  }
}

export function context2d(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas');
  return context;
}
