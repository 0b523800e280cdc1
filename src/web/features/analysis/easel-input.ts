import { clamp } from '../../../engine/clamp.ts';
import { type Cell, cellAt, indexAt, NO_CELL } from '../../../engine/grid.ts';
import { TILE_CHARACTERS, Tile } from '../../../engine/position.ts';
import { brush, caret, draft, paint, undo } from './draft.ts';

const ARROWS: Partial<Record<string, Cell>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Paints by mouse, finger and keyboard. `reveal` scrolls a cell into view. */
export function followPainting(
  scroller: HTMLElement,
  sheet: HTMLElement,
  reveal: (cell: Cell) => void,
): void {
  followPointer(sheet);
  scroller.addEventListener('keydown', (event) => {
    if (!press(event)) return;
    event.preventDefault();
    reveal(cellAt(draft.peek(), caret.peek()));
  });
}

/** A tap comes as a press of the mouse too, and a finger that drags is left to scroll. */
function followPointer(sheet: HTMLElement): void {
  const indexUnder = ({ clientX, clientY }: MouseEvent): number => {
    const { left, top, width } = sheet.getBoundingClientRect();
    const side = width / draft.peek().width;
    return indexAt(draft.peek(), { x: (clientX - left) / side, y: (clientY - top) / side });
  };
  sheet.addEventListener('contextmenu', (event) => event.preventDefault());
  sheet.addEventListener('mousedown', (down) => {
    if (down.button === 1) return;
    const isFlag = draft.peek().tiles[indexUnder(down)] === Tile.Flag;
    const tile = down.button === 0 ? brush.peek() : isFlag ? Tile.Covered : Tile.Flag;
    let begun = false;
    const daub = (event: MouseEvent): void => {
      const index = indexUnder(event);
      if (index === NO_CELL) return;
      caret.value = index;
      begun = paint(index, tile, begun) || begun;
    };
    daub(down);
    const stroke = new AbortController();
    sheet.addEventListener('mousemove', daub, { signal: stroke.signal });
    addEventListener('mouseup', () => stroke.abort(), { signal: stroke.signal });
  });
}

/** Typing runs on from cell to cell, as in text. False if the key means nothing here. */
function press({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const character = key.normalize('NFKC').toUpperCase();
  // Ctrl with Alt is how some keyboards type a #.
  if (metaKey || (ctrlKey && !altKey)) {
    if (character === 'Z') undo();
    return character === 'Z';
  }
  const position = draft.peek();
  const index = caret.peek();
  const arrow = ARROWS[key];
  const typed = Array.from(TILE_CHARACTERS.slice(0, Tile.Mine)).indexOf(character);
  if (arrow) {
    const { x, y } = cellAt(position, index);
    caret.value = indexAt(position, {
      x: clamp(x + arrow.x, 0, position.width - 1),
      y: clamp(y + arrow.y, 0, position.height - 1),
    });
  } else if (typed >= 0) {
    paint(index, typed);
    caret.value = Math.min(index + 1, position.tiles.length - 1);
  } else if (key === 'Backspace' || key === 'Delete') {
    if (key === 'Backspace') caret.value = Math.max(0, index - 1);
    paint(caret.peek(), Tile.Covered);
  } else if (key === ' ' || key === 'Enter') paint(index, brush.peek());
  else return false;
  return true;
}
