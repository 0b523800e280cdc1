import { context2d } from '../art/art.ts';
import type { Overlay } from '../board.ts';
import { create } from '../dom.ts';
import type { View } from '../view.ts';

/** An overlay that is painted afresh each time. `name` is its class. */
export function canvasOverlay<Data>(
  name: string,
  paint: (context: CanvasRenderingContext2D, view: View, data: Data) => void,
): Overlay<Data> {
  const element = create('canvas', { class: name });
  return {
    element,
    draw(data, view) {
      element.width = view.x.length;
      element.height = view.y.length;
      if (data) paint(context2d(element), view, data);
    },
  };
}
