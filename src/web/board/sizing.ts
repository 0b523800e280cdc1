import { CELL_UNITS } from '../../board/art/art.ts';
import { clamp } from '../../engine/clamp.ts';
import type { Size } from '../../engine/grid.ts';

/** The space that the page has for the game, in CSS pixels. */
export interface Room extends Size {
  /** If so this is the stage alone. If not it is the desk, and the window's parts come off it. */
  readonly fillsPage: boolean;
}

/** Below this many CSS pixels a cell, the board becomes an overview. */
export const SMALLEST_READABLE_CELL = 12;
export const LARGEST_CELL = 128;

/** What surrounds the stage in a window, as `window.css` lays it out: pixels, and art units. */
const WINDOW_PARTS = { width: 6 + 16, height: 30 + 24 + 36 + 3 + 16 };
const CLIENT_UNITS = { width: 20, height: 63 };

/** Makes the face 44 pixels, a fingertip. */
const TOUCH_UNIT = 1.7;

/** CSS pixels to a unit for the counters, the face and the bevels. They grow with the cells. */
export function panelUnit(room: Room, cell: number): number {
  if (room.fillsPage) return TOUCH_UNIT;
  return clamp(cell / CELL_UNITS, 1, clamp(room.height / 320, 1, 2.5));
}

export function largestStage(room: Room, cell: number): Size {
  if (room.fillsPage) return room;
  const unit = panelUnit(room, cell);
  return {
    width: room.width - WINDOW_PARTS.width - CLIENT_UNITS.width * unit,
    height: room.height - WINDOW_PARTS.height - CLIENT_UNITS.height * unit,
  };
}

/** The largest cell at which the whole board is in view. */
export function fittingCell(room: Room, board: Size): number {
  const fitBeside = (cell: number): number => {
    const stage = largestStage(room, cell);
    return Math.min(stage.width / board.width, stage.height / board.height);
  };
  // The panel takes more as the cells grow, so the answer has to be searched for.
  let cell = LARGEST_CELL;
  while (cell > CELL_UNITS && fitBeside(cell) < cell) cell--;
  return Math.max(0.05, Math.min(LARGEST_CELL, cell + 0.99, fitBeside(cell + 0.99)));
}

/** The whole board if that leaves its cells playable; otherwise a comfortable size, to scroll. */
export function suitableCell(room: Room, board: Size): number {
  const fitting = fittingCell(room, board);
  if (fitting < 14) return room.fillsPage ? 32 : 24;
  return Math.min(fitting, room.fillsPage ? 64 : 40);
}

/** A wide board goes on its side in an upright room, if its cells would be small otherwise. */
export function isBetterTurned(room: Room, { width, height }: Size): boolean {
  if (!room.fillsPage || room.height <= room.width) return false;
  const upright = fittingCell(room, { width, height });
  return upright < 32 && fittingCell(room, { width: height, height: width }) > upright * 1.1;
}
