import { batch } from '@preact/signals-core';
import { fillsPage } from '../shell/media.ts';
import { cellSize, moveTo, panBy, setZoom, view, wantedCellSize } from './camera.ts';
import { stage } from './parts.ts';
import { type Axis, edgeOf, type Point, screenCellOf, turn } from './view.ts';

export const OFF_BOARD: Point = { x: -1, y: -1 };

const ZOOM_STEP = 1.2;
const PLAYABLE_CELL = 32;

export function pagePoint({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

function stageBox(): DOMRect {
  return stage.getBoundingClientRect();
}

/** In screen columns and rows, with fractions. It need not be on the board, or in view. */
export function gridPoint(page: Point): Point {
  const { x, y, cell, ratio } = view.peek();
  const box = stageBox();
  return {
    x: ((page.x - box.left) * ratio - x.start + x.before) / cell,
    y: ((page.y - box.top) * ratio - y.start + y.before) / cell,
  };
}

/** What the game is told: the board's own cells, to a sixteenth. Out of view is off the board. */
export function boardPoint(page: Point): Point {
  const shown = view.peek();
  const { x, y } = gridPoint(page);
  const inView = (axis: Axis, at: number): boolean =>
    at * shown.cell >= axis.before && at * shown.cell < axis.before + axis.length;
  if (!inView(shown.x, x) || !inView(shown.y, y)) return OFF_BOARD;
  return turn(shown, { x: Math.floor(x * 16) / 16, y: Math.floor(y * 16) / 16 });
}

/** Moves the board so that a `gridPoint` lies under a place on the page. */
export function pin(anchor: Point, page: Point): void {
  const box = stageBox();
  const cell = cellSize.peek();
  moveTo({ x: page.x - box.left - anchor.x * cell, y: page.y - box.top - anchor.y * cell });
}

/** Zooms and pins in one step, so that no elements are built for the view between the two. */
export function zoomAndPin(cell: number, anchor: Point, page: Point, exact = false): void {
  batch(() => {
    setZoom(cell, exact);
    pin(anchor, page);
  });
  // A window changes size with the zoom, which moves its stage.
  if (!fillsPage.peek()) pin(anchor, page);
}

/** Zooms around a place on the page, or else around the middle of the stage. */
export function zoomBy(factor: number, page = stageCentre()): void {
  zoomAndPin(wantedCellSize() * factor, gridPoint(page), page);
}

export function zoomIn(): void {
  zoomBy(ZOOM_STEP);
}

export function zoomOut(): void {
  zoomBy(1 / ZOOM_STEP);
}

/** A click in the overview cannot be aimed at one cell, so it goes there instead of playing. */
export function leaveOverview(anchor: Point): void {
  zoomAndPin(PLAYABLE_CELL, anchor, stageCentre());
}

/** Scrolls no further than is needed to show a cell and its neighbours. */
export function bringIntoView(index: number): void {
  const shown = view.peek();
  const { x, y } = screenCellOf(shown, index);
  const shortfall = (axis: Axis, line: number): number => {
    const margin = axis.length >= 3 * shown.cell ? 1 : 0;
    const near = edgeOf(axis, shown.cell, Math.max(0, line - margin));
    const far = edgeOf(axis, shown.cell, Math.min(axis.cells, line + 1 + margin));
    return (near < 0 ? -near : Math.min(0, axis.length - far)) / shown.ratio;
  };
  panBy(shortfall(shown.x, x), shortfall(shown.y, y));
}

function stageCentre(): Point {
  const { left, top, width, height } = stageBox();
  return { x: left + width / 2, y: top + height / 2 };
}
