import { Sprite } from '../../board/art/art.ts';
import { cellAt, cellName, type Size } from '../../engine/grid.ts';
import { isOpen, TILE_CHARACTERS } from '../../engine/position.ts';
import { cursorShown } from './cursor.ts';
import type { Scene } from './scene.ts';
import { describeCell } from './speech.ts';
import {
  boardSize,
  indexOnScreen,
  type Span,
  screenCellOf,
  type View,
  visibleSpan,
} from './view.ts';

const MOST_ELEMENTS = 2500;
const REACH_OF_CURSOR = 5;
const NO_SPAN: Span = { from: 0, to: 0 };

interface CellElement {
  readonly element: HTMLElement;
  readonly index: number;
  described?: number;
  note?: string;
}

interface RowElement {
  readonly element: HTMLElement;
  readonly row: number;
  readonly cells: CellElement[];
  columns: Span;
}

/**
 * The invisible elements that lie over the canvas, for screen readers and the keyboard's focus.
 * They are kept by hand, since scrolling must touch only those that come into view or leave it.
 * Their container is the size of one cell, so that percentages place them at any zoom.
 */
export class CellElements {
  readonly #container: HTMLElement;
  readonly #indices = new WeakMap<EventTarget, number>();
  #rows: RowElement[] = [];
  #rowSpan = NO_SPAN;
  #builtFor = '';
  #focusable: HTMLElement | undefined;

  constructor(container: HTMLElement) {
    this.#container = container;
  }

  indexOf(target: EventTarget | null): number | undefined {
    return target ? this.#indices.get(target) : undefined;
  }

  /** Builds the elements that the view needs, and makes the cursor's the one to focus. */
  arrange(view: View, cursor: number, language: string): void {
    const hadFocus = this.#container.contains(document.activeElement);
    const builtFor = [view.x.cells, view.y.cells, view.turned, language].join();
    if (builtFor !== this.#builtFor) this.#clear();
    this.#builtFor = builtFor;

    const { columns, rows } = spansToBuild(view, cursor);
    slide(this.#container, this.#rows, this.#rowSpan, rows, createRow);
    this.#rowSpan = rows;
    for (const line of this.#rows) {
      if (line.columns.from === columns.from && line.columns.to === columns.to) continue;
      slide(line.element, line.cells, line.columns, columns, (column) =>
        this.#createCell(view, column, line.row),
      );
      if (line.columns.from !== columns.from) line.element.style.left = `${columns.from * 100}%`;
      line.columns = columns;
    }
    const { x, y } = screenCellOf(view, cursor);
    const underCursor = this.#rows[y - rows.from]?.cells[x - columns.from];
    if (underCursor) this.#makeFocusable(underCursor.element);
    // Moving the focus forces a layout, so it does not follow a mouse: the next key fetches it.
    const wasLost = !this.#container.contains(document.activeElement);
    if (hadFocus && (wasLost || cursorShown.peek()))
      this.#focusable?.focus({ preventScroll: true });
  }

  /** Rewrites the words of the cells that have changed. */
  describe(size: Size, { tileAt, start }: Scene, noteOf?: (index: number) => string): void {
    for (const { cells } of this.#rows) {
      for (const cell of cells) {
        const { element, index } = cell;
        const tile = tileAt(index);
        const described = index === start ? Sprite.Start : tile;
        const note = noteOf && !isOpen(tile) ? noteOf(index) : undefined;
        if (described === cell.described && note === cell.note) continue;
        cell.described = described;
        cell.note = note;
        const label = describeCell(size, index, described);
        element.setAttribute('data-shows', TILE_CHARACTERS[tile]);
        element.setAttribute('aria-label', note ? `${label}, ${note}` : label);
      }
    }
  }

  #clear(): void {
    this.#container.replaceChildren();
    this.#rows = [];
    this.#rowSpan = NO_SPAN;
  }

  #createCell(view: View, column: number, row: number): CellElement {
    const element = createPart('gridcell', 'aria-colindex', column);
    const index = indexOnScreen(view, column, row);
    element.tabIndex = -1;
    element.dataset.cell = cellName(cellAt(boardSize(view), index));
    this.#indices.set(element, index);
    return { element, index };
  }

  #makeFocusable(element: HTMLElement): void {
    if (element === this.#focusable) return;
    if (this.#focusable) this.#focusable.tabIndex = -1;
    element.tabIndex = 0;
    this.#focusable = element;
  }
}

function spansToBuild(view: View, cursor: number): { columns: Span; rows: Span } {
  const columns = visibleSpan(view.x, view.cell);
  const rows = visibleSpan(view.y, view.cell);
  if ((columns.to - columns.from) * (rows.to - rows.from) <= MOST_ELEMENTS)
    return { columns, rows };
  const near = ({ from, to }: Span, line: number): Span => ({
    from: Math.max(from, line - REACH_OF_CURSOR),
    to: Math.min(to, line + REACH_OF_CURSOR + 1),
  });
  const { x, y } = screenCellOf(view, cursor);
  return { columns: near(columns, x), rows: near(rows, y) };
}

/** Makes `parts`, which cover the lines `then`, cover the lines `now`, keeping those in both. */
function slide<Part extends { element: HTMLElement }>(
  parent: HTMLElement,
  parts: Part[],
  then: Span,
  now: Span,
  create: (line: number) => Part,
): void {
  let { from, to } = then;
  for (; from < Math.min(to, now.from); from++) parts.shift()?.element.remove();
  for (; to > Math.max(from, now.to); to--) parts.pop()?.element.remove();
  if (from === to) from = to = now.from;
  while (from > now.from) {
    parts.unshift(create(--from));
    parent.prepend(parts[0].element);
  }
  while (to < now.to) {
    const part = create(to++);
    parts.push(part);
    parent.append(part.element);
  }
}

function createRow(row: number): RowElement {
  const element = createPart('row', 'aria-rowindex', row);
  element.style.top = `${row * 100}%`;
  return { element, row, cells: [], columns: NO_SPAN };
}

function createPart(role: string, indexAttribute: string, line: number): HTMLElement {
  const element = document.createElement('div');
  element.setAttribute('role', role);
  element.setAttribute(indexAttribute, `${line + 1}`);
  return element;
}
