import { batch, computed, signal } from '@preact/signals-core';
import { clamp } from '../../engine/clamp.ts';
import { type Cell, cellAt } from '../../engine/grid.ts';
import { bringIntoView } from './aim.ts';
import { view } from './camera.ts';
import { boardSize, indexOnScreen, turn, visibleSpan } from './view.ts';

/** A cell and not an index, which would be another place on a board of another width. */
const wanted = signal<Cell>({ x: 0, y: 0 });

/** The cell that keys act on. Like an editor's caret, it is pushed along when the view scrolls. */
export const cursor = computed(() => {
  const shown = view.value;
  const { x, y } = turn(shown, wanted.value);
  const columns = visibleSpan(shown.x, shown.cell);
  const rows = visibleSpan(shown.y, shown.cell);
  const column = clamp(x, columns.from, columns.to - 1);
  return indexOnScreen(shown, column, clamp(y, rows.from, rows.to - 1));
});

/** It is drawn only for a player who is using the keys. */
export const cursorShown = signal(false);

export function placeCursor(index: number): void {
  wanted.value = cellAt(boardSize(view.peek()), index);
}

export function moveCursorTo(index: number): void {
  batch(() => {
    placeCursor(index);
    bringIntoView(index);
  });
}
