import { CELL_UNITS, SPRITES } from '../../board/art/art.ts';
import { pictureOn, type Rows } from '../../board/art/picture.ts';
import { art } from './look.ts';
import { pixelRatio } from './media.ts';

/** Draws rows of cells, each `side` CSS pixels wide, in the present look unless given another. */
export function drawCells(
  canvas: HTMLCanvasElement,
  rows: Rows<number>,
  side: number,
  { sprite } = art.value,
): void {
  pictureOn(canvas, SPRITES, sprite, side / CELL_UNITS, pixelRatio.value)(rows);
}
