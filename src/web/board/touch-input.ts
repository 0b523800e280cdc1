import { effect } from '@preact/signals-core';
import { indexAt, NO_CELL } from '../../engine/grid.ts';
import { lastEffect, session } from '../game/current.ts';
import { fingerUsed } from '../shell/media.ts';
import { settings } from '../shell/settings.ts';
import { boardPoint, gridPoint, pagePoint, pin, zoomAndPin } from './aim.ts';
import { cellSize, heldFreely, view } from './camera.ts';
import { playCell, tapCell } from './cell-moves.ts';
import { cursorShown, placeCursor } from './cursor.ts';
import { showLongPress } from './long-press-cue.ts';
import { stage } from './parts.ts';
import { touched } from './scene.ts';
import type { Point } from './view.ts';

/** How far a finger may wander, in CSS pixels, and still be tapping. */
const TAP_SLOP = 10;
const VIBRATION_MS = 25;

/** What the fingers took hold of when their number last changed. */
interface Grip {
  readonly centre: Point;
  readonly anchor: Point;
  readonly spread: number;
  readonly cell: number;
}

export function followTouch(): void {
  const fingers = new Map<number, Point>();
  let grip: Grip | undefined;
  /** The cell that lifting the finger would play. */
  let tapped = NO_CELL;
  let sliding = false;
  let timer = 0;

  const forgetTap = (): void => {
    clearTimeout(timer);
    tapped = touched.value = NO_CELL;
  };

  const regrip = (): void => {
    const { centre, spread } = measure([...fingers.values()]);
    grip = { centre, spread, anchor: gridPoint(centre), cell: cellSize.peek() };
  };

  const down = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse') return;
    fingerUsed.value = true;
    // A second finger anywhere on the page, even off the board, calls off the tap.
    forgetTap();
    if (!stage.contains(event.target as Node) || event.target instanceof HTMLButtonElement) return;
    // This stops the browser from following the touch with mouse events.
    event.preventDefault();
    const page = pagePoint(event);
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, page);
    regrip();
    sliding = !event.isPrimary;
    if (sliding) return;
    tapped = indexAt(session.peek().game.position, boardPoint(page));
    if (tapped === NO_CELL) return;
    const { tapMode, longPressMs } = settings.peek();
    cursorShown.value = false;
    placeCursor(tapped);
    if (tapMode === 'open' && !view.peek().overview) touched.value = tapped;
    const index = tapped;
    timer = window.setTimeout(() => {
      forgetTap();
      pressLong(index, page);
    }, longPressMs);
  };

  const move = (event: PointerEvent): void => {
    if (!grip || !fingers.has(event.pointerId)) return;
    fingers.set(event.pointerId, pagePoint(event));
    const { centre, spread } = measure([...fingers.values()]);
    sliding ||= Math.hypot(centre.x - grip.centre.x, centre.y - grip.centre.y) > TAP_SLOP;
    if (!sliding) return;
    forgetTap();
    if (grip.spread === 0) return pin(grip.anchor, centre);
    heldFreely.value = true;
    zoomAndPin((grip.cell * spread) / grip.spread, grip.anchor, centre, true);
  };

  const up = (event: PointerEvent): void => {
    if (!fingers.delete(event.pointerId)) return;
    const index = tapped;
    forgetTap();
    if (fingers.size > 0) return regrip();
    heldFreely.value = false;
    if (index === NO_CELL || event.type === 'pointercancel') return;
    tapCell(index);
  };

  // A finger that came down on one game must not play in the next.
  effect(() => {
    void session.value;
    forgetTap();
  });
  addEventListener('pointerdown', down);
  addEventListener('pointermove', move);
  addEventListener('pointerup', up);
  addEventListener('pointercancel', up);
}

function pressLong(index: number, at: Point): void {
  const { tapMode, vibrate } = settings.peek();
  const before = lastEffect.peek();
  playCell(index, tapMode === 'open' ? 'mark' : 'open');
  if (lastEffect.peek() === before) return;
  showLongPress(index, at);
  if (vibrate) navigator.vibrate?.(VIBRATION_MS);
}

/** The middle of the fingers, and their mean distance from it. */
function measure(points: readonly Point[]): { centre: Point; spread: number } {
  const mean = (part: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + part(point), 0) / points.length;
  const centre = { x: mean(({ x }) => x), y: mean(({ y }) => y) };
  return { centre, spread: mean(({ x, y }) => Math.hypot(x - centre.x, y - centre.y)) };
}
