import { batch, computed, effect, signal } from '@preact/signals-core';
import { clamp } from '../../engine/clamp.ts';
import type { Size } from '../../engine/grid.ts';
import { formatLevel } from '../../engine/level.ts';
import { session } from '../game/current.ts';
import { fillsPage, pixelRatio } from '../shell/media.ts';
import { setting } from '../shell/settings.ts';
import {
  fittingCell,
  isBetterTurned,
  LARGEST_CELL,
  largestStage,
  panelUnit,
  SMALLEST_READABLE_CELL,
  suitableCell,
} from './sizing.ts';
import { type Axis, type Point, placeAxis, turn, type View } from './view.ts';

/** Measured by the board: see `Room`. */
export const roomSize = signal<Size>({ width: innerWidth, height: innerHeight });

/** Kept clear above the board and to its left, in CSS pixels, while columns and rows are named. */
export const gutter = signal(0);

/** Fingers are on the board, and it follows them even past its edges. */
export const heldFreely = signal(false);

/** The player's zoom, in CSS pixels a cell. Only an `exact` one may fall between device pixels. */
const zoom = signal<{ readonly cell: number; readonly exact: boolean } | 'fit' | undefined>(
  undefined,
);

/** The place on the board, in cells, to keep in the middle of the stage through a resize or a turn. */
const middle = signal<Point | undefined>(undefined);

const chosenCell = setting('cellSize');
const mayTurn = setting('turnBoard');
const levelText = computed(() => formatLevel(session.value.game.setup.level));
const room = computed(() => {
  const { width, height } = roomSize.value;
  // A stage that fills the page is measured with its gutter already off.
  const taken = fillsPage.value ? 0 : gutter.value;
  return { width: width - taken, height: height - taken, fillsPage: fillsPage.value };
});

const turned = computed(
  () => mayTurn.value && isBetterTurned(room.value, session.value.game.setup.level),
);

const shape = computed((): Size => {
  const { width, height } = session.value.game.setup.level;
  return turned.value ? { width: height, height: width } : { width, height };
});

const fitting = computed(() => fittingCell(room.value, shape.value));

/** CSS pixels a cell. */
export const cellSize = computed(() => {
  const chosen = zoom.value;
  const usual = chosenCell.value || suitableCell(room.value, shape.value);
  const size = chosen === 'fit' ? fitting.value : (chosen?.cell ?? usual);
  const exact = size < SMALLEST_READABLE_CELL || (typeof chosen === 'object' && chosen.exact);
  return exact ? size : Math.floor(size * pixelRatio.value + 1e-6) / pixelRatio.value;
});

export const unit = computed(() => panelUnit(room.value, cellSize.value));

/** In device pixels. */
const stageLimit = computed((): Point => {
  const { width, height } = largestStage(room.value, cellSize.value);
  return { x: Math.floor(width * pixelRatio.value), y: Math.floor(height * pixelRatio.value) };
});

export const view = computed((): View => {
  const ratio = pixelRatio.value;
  const cell = Math.round(cellSize.value * ratio * 1e6) / 1e6;
  const { width: columns, height: rows } = shape.value;
  const most = stageLimit.value;
  const spare = { x: most.x - Math.round(columns * cell), y: most.y - Math.round(rows * cell) };
  const centred = !heldFreely.value && spare.x >= 0 && spare.y >= 0;
  const wanted = !centred && middle.value && turn({ turned: turned.value }, middle.value);

  const axis = (name: 'x' | 'y', cells: number): Axis => {
    // A window shrinks around a board that fits.
    if (!fillsPage.value && spare[name] >= 0) {
      return placeAxis(cells, cell, most[name] - spare[name], 0);
    }
    const edge = wanted ? most[name] / 2 - wanted[name] * cell : spare[name] / 2;
    const bound = clamp(edge, Math.min(0, spare[name]), Math.max(0, spare[name]));
    const free = heldFreely.value && fillsPage.value;
    return placeAxis(cells, cell, Math.max(1, most[name]), free ? edge : bound);
  };
  // Snapping can take the smallest chosen size a little under the limit; that is no overview.
  const overview = cell < Math.floor(SMALLEST_READABLE_CELL * ratio);
  return { ratio, cell, turned: turned.value, overview, x: axis('x', columns), y: axis('y', rows) };
});

export function setZoom(cell: number, exact = false): void {
  const least = Math.min(fitting.peek(), SMALLEST_READABLE_CELL);
  zoom.value = { cell: clamp(cell, least, LARGEST_CELL), exact };
}

/** The size asked for, before snapping. Steps smaller than a pixel add up from this. */
export function wantedCellSize(): number {
  const chosen = zoom.peek();
  return typeof chosen === 'object' ? chosen.cell : cellSize.peek();
}

export function fitToScreen(): void {
  zoom.value = 'fit';
}

/** Puts the board's corner at a place on the stage, in CSS pixels. */
export function moveTo(corner: Point): void {
  const shown = view.peek();
  const along = (name: 'x' | 'y'): number =>
    (stageLimit.peek()[name] / 2 - corner[name] * shown.ratio) / shown.cell;
  const next = turn(shown, { x: along('x'), y: along('y') });
  const now = middle.peek();
  if (next.x !== now?.x || next.y !== now.y) middle.value = next;
}

/** Moves the board by so many CSS pixels. */
export function panBy(dx: number, dy: number): void {
  const { x, y, ratio } = view.peek();
  moveTo({ x: (x.start - x.before) / ratio + dx, y: (y.start - y.before) / ratio + dy });
}

/** A zoom belongs to the board that it was chosen for, and a new game on the same level keeps it. */
export function resetCameraWithLevel(): void {
  effect(() => {
    void [levelText.value, chosenCell.value];
    batch(() => {
      zoom.value = undefined;
      middle.value = undefined;
    });
  });
}
