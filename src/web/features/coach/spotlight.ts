import { effect, type ReadonlySignal, untracked } from '@preact/signals-core';
import type { Lights } from '../../../coach/slides.ts';
import { columnName, indexAt } from '../../../engine/grid.ts';
import { bringIntoView } from '../../board/aim.ts';
import { gutter, view } from '../../board/camera.ts';
import { frame } from '../../board/parts.ts';
import { boardSize, edgeOf, type View, visibleSpan } from '../../board/view.ts';
import { covered } from '../../game/commands.ts';
import { canvasPart, context2d, create } from '../../shell/dom.ts';
import { paintLights } from './light-painter.ts';
import './spotlight.css';

/** In CSS pixels. `spotlight.css` gives the stage this much more margin. */
const GUTTER = 18;
const NARROWEST_LABEL = 12;

/** Names the board's columns and rows, and lights it, until the function that this gives is called. */
export function showSpotlight(lights: ReadonlySignal<Lights | undefined>): () => void {
  const canvas = create('canvas', { class: 'lights', 'aria-hidden': true });
  const context = context2d(canvas);
  const rulers = (['x', 'y'] as const).map((axis) =>
    create('div', { class: `ruler ${axis}`, 'aria-hidden': true }),
  );
  canvasPart('.frame').after(canvas);
  frame.append(...rulers);
  gutter.value = GUTTER;
  const stops = [
    effect(() => {
      const lit = lights.value;
      untracked(() => lit && scrollTo(lit));
    }),
    effect(() => {
      const lit = (!covered.value && lights.value) || {};
      paintLights(context, view.value, lit);
      rulers[0].replaceChildren(...labels(view.value, 'x'));
      rulers[1].replaceChildren(...labels(view.value, 'y'));
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    for (const element of [canvas, ...rulers]) element.remove();
    gutter.value = 0;
  };
}

/** What matters most comes last, in case they cannot all be in view at once. */
function scrollTo({ area, clues = [], cells = [], move }: Lights): void {
  const wanted = [area?.to, area?.from, ...cells.slice(0, 8), ...clues.slice(0, 8), move];
  for (const cell of wanted) if (cell) bringIntoView(indexAt(boardSize(view.peek()), cell));
}

/** On a turned board the numbers run along the top, and the letters down the side. */
export function labels(shown: View, axis: 'x' | 'y'): HTMLElement[] {
  const { cell, ratio, turned } = shown;
  const { from, to } = visibleSpan(shown[axis], cell);
  const nameOf = (axis === 'x') === turned ? (line: number): string => `${line + 1}` : columnName;
  const width = axis === 'x' ? Math.max(NARROWEST_LABEL, 6.5 * nameOf(to - 1).length) : 11;
  const every = Math.ceil((width * ratio) / cell);
  const found: HTMLElement[] = [];
  for (let line = Math.ceil(from / every) * every; line < to; line += every) {
    const label = create('span', {}, nameOf(line));
    label.style[axis === 'x' ? 'left' : 'top'] =
      `${edgeOf(shown[axis], cell, line + 0.5) / ratio}px`;
    found.push(label);
  }
  return found;
}
