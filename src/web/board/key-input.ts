import { clamp } from '../../engine/clamp.ts';
import { cellAt, neighbours } from '../../engine/grid.ts';
import { canBeOpened, isOpen } from '../../engine/position.ts';
import { runCoachCommand } from '../features/coach/run-command.ts';
import { togglePause, undo } from '../game/commands.ts';
import { act, lastEffect, session } from '../game/current.ts';
import { pausedByPlayer } from '../game/pause.ts';
import { text } from '../shell/words.ts';
import { zoomIn, zoomOut } from './aim.ts';
import { fitToScreen, panBy, view } from './camera.ts';
import { playCell } from './cell-moves.ts';
import { cursor, cursorShown, moveCursorTo } from './cursor.ts';
import { focusBoard } from './parts.ts';
import { scene } from './scene.ts';
import { say, sayCounters, sayNeighbours } from './speech.ts';
import { indexOnScreen, type Point, screenCellOf } from './view.ts';

const ARROWS: Record<string, Point | undefined> = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};

const LEAP = 5;

type KeyCommand = (event: KeyboardEvent) => void;

/** A held key must not make the same move over and over. */
const once =
  (command: () => void): KeyCommand =>
  (event) => {
    if (!event.repeat) command();
  };

const open = once(() => {
  if (pausedByPlayer.peek()) return togglePause();
  const before = lastEffect.peek();
  playCell(cursor.peek(), 'open');
  // To a player who is listening, silence could as well mean that the key was missed.
  if (lastEffect.peek() === before) say(text.peek().board.nothingOpened);
});
const mark = once(() =>
  act({ kind: 'mark', ...cellAt(session.peek().game.position, cursor.peek()) }),
);

/** These work on the cursor, and so bring it into sight. */
const CURSOR_KEYS: Record<string, KeyCommand | undefined> = {
  ' ': open,
  enter: open,
  home: open,
  f: mark,
  end: mark,
  a: () => sayNeighbours(cursor.peek()),
  n: ({ shiftKey }) => goToUnfinishedNumber(shiftKey ? -1 : 1),
};

const OTHER_KEYS: Record<string, KeyCommand | undefined> = {
  s: sayCounters,
  p: once(togglePause),
  pause: once(togglePause),
  z: undo,
  h: once(() => runCoachCommand('nextHint')),
  w: once(() => runCoachCommand('explainCell')),
  c: once(() => runCoachCommand('toggleChances')),
  b: once(() => runCoachCommand('toggleBot')),
  '+': zoomIn,
  '=': zoomIn,
  '-': zoomOut,
  0: fitToScreen,
  pageup: () => scroll({ x: 0, y: -1 }, 0.9),
  pagedown: () => scroll({ x: 0, y: 1 }, 0.9),
};

/** The board has the keys unless a menu or a dialog does; a button keeps those that press it. */
export function followKeys(): void {
  addEventListener('keydown', (event) => {
    const { target, key } = event;
    if (!(target instanceof Element) || target.closest('dialog, [role=menubar]')) return;
    if (event.defaultPrevented || (target.closest('button') && [' ', 'Enter'].includes(key)))
      return;
    const used = pressKey(event);
    if (used) event.preventDefault();
    if (used !== 'cursor') return;
    cursorShown.value = true;
    focusBoard();
  });
  addEventListener('keyup', ({ key }) => {
    if (key === 'Tab') cursorShown.value = true;
  });
}

/** Runs a key's command, if it has one, and says whether that used the cursor. */
function pressKey(event: KeyboardEvent): 'cursor' | 'other' | undefined {
  const key = keyName(event);
  const command = event.ctrlKey || event.metaKey;
  const arrow = ARROWS[key];
  if (event.altKey) return undefined;
  if (arrow && event.shiftKey) {
    scroll(arrow, 0.25);
    return 'other';
  }
  if (arrow) {
    step(arrow, command ? LEAP : 1);
    return 'cursor';
  }
  if (command && (key !== 'z' || event.shiftKey)) return undefined;
  const run = CURSOR_KEYS[key] ?? OTHER_KEYS[key];
  run?.(event);
  return run && (key in CURSOR_KEYS ? 'cursor' : 'other');
}

/** On a keyboard with another alphabet, a letter key is known by its place. */
export function keyName({ key, code }: KeyboardEvent): string {
  const foreign = /^[^ -~]$|^Process$/.test(key) && code.startsWith('Key');
  return (foreign ? code.slice('Key'.length) : key).toLowerCase();
}

function step(direction: Point, cells: number): void {
  const shown = view.peek();
  const { x, y } = screenCellOf(shown, cursor.peek());
  const column = clamp(x + direction.x * cells, 0, shown.x.cells - 1);
  const row = clamp(y + direction.y * cells, 0, shown.y.cells - 1);
  moveCursorTo(indexOnScreen(shown, column, row));
}

function scroll(direction: Point, screens: number): void {
  const { x, y, ratio } = view.peek();
  panBy((-direction.x * x.length * screens) / ratio, (-direction.y * y.length * screens) / ratio);
}

/** A number is unfinished while a neighbour is neither open nor flagged. */
function goToUnfinishedNumber(direction: 1 | -1): void {
  const { position } = session.peek().game;
  const { tileAt } = scene.peek();
  const cells = position.tiles.length;
  const from = cursor.peek();
  for (let steps = 1; steps <= cells; steps++) {
    const index = (from + direction * steps + cells) % cells;
    const tile = tileAt(index);
    if (tile === 0 || !isOpen(tile)) continue;
    if (neighbours(position, index).map(tileAt).some(canBeOpened)) return moveCursorTo(index);
  }
  say(text.peek().board.noUnfinishedNumber);
}
