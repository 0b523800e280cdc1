import type { Cell } from '../../engine/grid.ts';
import type { Art } from '../art/art.ts';
import type { Overlay } from '../board.ts';
import { pixelOf } from '../view.ts';
import { canvasOverlay } from './canvas.ts';

export interface Veils {
  readonly art: Art;
  /** `strength` runs from 0 to 1, at which the number is gone. */
  readonly cells: readonly (Cell & { readonly strength: number })[];
}

/** Dims numbers, by fading them into the colour of a blank cell. */
export function veilsOverlay(): Overlay<Veils> {
  return canvasOverlay<Veils>('veils', (context, view, { art, cells }) => {
    const margin = Math.ceil(view.cell / 8);
    const side = view.cell - 2 * margin;
    context.fillStyle = art.overviewColour(0);
    for (const cell of cells) {
      const [left, top] = pixelOf(view, cell, 1);
      context.globalAlpha = cell.strength;
      context.fillRect(left + margin, top + margin, side, side);
    }
  });
}
