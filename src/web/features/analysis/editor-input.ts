import type { Board } from '../../../board/board.ts';
import { cellAt, indexAt, NO_CELL } from '../../../engine/grid.ts';
import { TILE_CHARACTERS, Tile } from '../../../engine/position.ts';
import type { PointedAction } from '../../../play/input.ts';
import { brush, draft, paint, undo } from './draft.ts';

/** What a button that is down paints, and whether it has changed a cell yet. */
let stroke: { readonly tile: number; begun: boolean } | undefined;

/** Opening a cell paints it with the brush, and marking it toggles a flag. A mouse can drag. */
export function paintAt(action: PointedAction): boolean {
  const { kind } = action;
  const index = indexAt(draft.peek(), action);
  const flagOrNot = draft.peek().tiles[index] === Tile.Flag ? Tile.Covered : Tile.Flag;
  if (kind === 'right-down' || kind === 'mark') stroke = { tile: flagOrNot, begun: false };
  else if (['left-down', 'open', 'chord'].includes(kind))
    stroke = { tile: brush.peek(), begun: false };
  else if (kind !== 'move') stroke = undefined;
  if (stroke && index !== NO_CELL)
    stroke.begun = paint(index, stroke.tile, stroke.begun) || stroke.begun;
  return true;
}

/** Typing runs on from cell to cell, as in text. Other keys are left to the board. */
export function typeAt(board: Board, event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey } = event;
  const position = draft.peek();
  const index = indexAt(position, board.cursor());
  const character = key.normalize('NFKC').toUpperCase();
  const typed = Array.from(TILE_CHARACTERS.slice(0, Tile.Mine)).indexOf(character);
  const write = (at: number, tile: number, next: number): void => {
    paint(at, tile);
    board.moveCursor(cellAt(position, next), true);
  };
  const before = Math.max(0, index - 1);
  // Ctrl with Alt is how some keyboards type a #.
  if (metaKey || (ctrlKey && !altKey)) {
    if (character !== 'Z') return;
    undo();
  } else if (typed >= 0) write(index, typed, Math.min(index + 1, position.tiles.length - 1));
  else if (key === 'Backspace') write(before, Tile.Covered, before);
  else if (key === 'Delete') write(index, Tile.Covered, index);
  else return;
  event.preventDefault();
}
