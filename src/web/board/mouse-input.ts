import { batch, effect } from '@preact/signals-core';
import { indexAt, NO_CELL } from '../../engine/grid.ts';
import type { MouseKind } from '../../play/input.ts';
import { act, session } from '../game/current.ts';
import { paused } from '../game/pause.ts';
import { part } from '../shell/dom.ts';
import { boardPoint, gridPoint, leaveOverview, OFF_BOARD, pagePoint, pin, zoomBy } from './aim.ts';
import { panBy, view } from './camera.ts';
import { cursorShown, placeCursor } from './cursor.ts';
import { stage } from './parts.ts';
import { byMouse } from './speech.ts';
import { overflows, type Point } from './view.ts';

/** By `MouseEvent.button`. `bit` is the button's place in `MouseEvent.buttons`. */
const BUTTONS: readonly { bit: number; down: MouseKind; up: MouseKind }[] = [
  { bit: 1, down: 'left-down', up: 'left-up' },
  { bit: 4, down: 'middle-down', up: 'middle-up' },
  { bit: 2, down: 'right-down', up: 'right-up' },
];
const [LEFT, MIDDLE] = BUTTONS;

const LET_GO = { kind: 'let-go', ...OFF_BOARD } as const;

/** How far the pointer must go, in CSS pixels, for a press to become a drag. */
const DRAG_DISTANCE = 10;
const PIXELS_A_LINE = 32;

interface Drag {
  readonly from: Point;
  readonly anchor: Point;
  moving: boolean;
}

/** Uses mouse events, as a second button fires no `pointerdown`. */
export function followMouse(): void {
  /** The buttons that the game believes to be down. */
  let held = 0;
  let drag: Drag | undefined;

  const letGo = (): void => {
    if (held !== 0) act(LET_GO);
    held = 0;
  };

  const press = (event: MouseEvent): void => {
    const button = BUTTONS.at(event.button);
    if (!button || (held === 0 && !stage.contains(event.target as Node))) return;
    if (paused.peek() || event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    // A release can go missing, as it does after a Mac's two-finger click.
    const stillDown = event.buttons & ~button.bit;
    if ((held & ~stillDown) !== 0) letGo();
    const page = pagePoint(event);
    const shown = view.peek();
    const onlyDrags = shown.overview || (event.altKey && button === LEFT);
    const mayDrag = held === 0 && (onlyDrags || (button === MIDDLE && overflows(shown)));
    drag = mayDrag ? { from: page, anchor: gridPoint(page), moving: false } : undefined;
    if (onlyDrags) return;

    const point = boardPoint(page);
    const index = indexAt(session.peek().game.position, point);
    cursorShown.value = false;
    if (index !== NO_CELL) placeCursor(index);
    // On a Mac the browsers disagree on which button a Ctrl+click presses, and which it releases.
    // A mark that holds no button is the same in all of them.
    if (event.ctrlKey && held === 0 && button !== MIDDLE) return act({ kind: 'mark', ...point });
    held |= button.bit;
    act({ kind: button === LEFT && event.shiftKey ? 'shift-left-down' : button.down, ...point });
  };

  const move = (event: MouseEvent): void => {
    const page = pagePoint(event);
    if (event.buttons === 0) {
      drag = undefined;
      letGo();
    }
    if (drag && Math.hypot(page.x - drag.from.x, page.y - drag.from.y) > DRAG_DISTANCE) {
      drag.moving = true;
      letGo();
    }
    if (drag?.moving) pin(drag.anchor, page);
    else if (held !== 0) act({ kind: 'move', ...boardPoint(page) });
  };

  const release = (event: MouseEvent): void => {
    const button = BUTTONS.at(event.button);
    if (drag && !drag.moving && view.peek().overview) leaveOverview(drag.anchor);
    drag = undefined;
    if (!button || (held & button.bit) === 0) return;
    held &= ~button.bit;
    act({ kind: button.up, ...boardPoint(pagePoint(event)) });
  };

  // A paused game hears nothing, so it learns only on resuming that a press is over.
  effect(() => {
    if (!paused.value || held === 0) return undefined;
    held = 0;
    return () => act(LET_GO);
  });

  // A press moves the cursor and plays, and the page should be brought up to date only once.
  addEventListener('mousedown', (event) => byMouse(() => batch(() => press(event))));
  addEventListener('mousemove', move);
  addEventListener('mouseup', (event) => byMouse(() => release(event)));
  addEventListener('blur', letGo);
  // Not on the stage alone: zooming out shrinks that from under the pointer.
  part('main').addEventListener('wheel', turnWheel, { passive: false });
}

/** A trackpad's pinch arrives as Ctrl and the wheel, in small steps. */
function turnWheel(event: WheelEvent): void {
  event.preventDefault();
  const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE;
  const dx = event.deltaX * scale;
  const dy = event.deltaY * scale;
  if (event.ctrlKey || event.metaKey) {
    const steps = Math.sign(dy) * Math.min(Math.abs(dy), 18);
    zoomBy(Math.exp(-steps / 100), pagePoint(event));
    return;
  }
  const { before, after } = view.peek().y;
  const sideways = dx === 0 && (event.shiftKey || before + after === 0);
  if (sideways) panBy(-dy, 0);
  else panBy(-dx, -dy);
}
