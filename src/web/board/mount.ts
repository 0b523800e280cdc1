import { effect } from '@preact/signals-core';
import { indexAt } from '../../engine/grid.ts';
import { togglePause } from '../game/commands.ts';
import { session, status } from '../game/current.ts';
import { pausedByPlayer } from '../game/pause.ts';
import { bindAttributes, bindText, canvasPart, part } from '../shell/dom.ts';
import { art } from '../shell/look.ts';
import { fillsPage } from '../shell/media.ts';
import { language, text } from '../shell/words.ts';
import { roomSize, unit, view } from './camera.ts';
import { CellElements } from './cell-elements.ts';
import { tapCell } from './cell-moves.ts';
import { cursor, cursorShown, moveCursorTo, placeCursor } from './cursor.ts';
import { followKeys } from './key-input.ts';
import { followMouse } from './mouse-input.ts';
import { Painter } from './painter.ts';
import { focusBoard, frame, grid, stage } from './parts.ts';
import { scene } from './scene.ts';
import { announceMoves, cellNotes } from './speech.ts';
import { followTouch } from './touch-input.ts';
import { boardSize } from './view.ts';

/** A click that comes this soon after a release is only that release's echo. */
const ECHO_MS = 100;

/** The size at which `board.css` lays out a cell's element. */
const LAID_OUT_CELL = 32;

const desk = part('main');
const rows = part('[role=rowgroup]');

/** Ties the board's elements to the game and to the input devices. */
export function mountBoard(): void {
  const cells = new CellElements(rows);
  effect(() => measureRoom(fillsPage.value ? stage : desk));
  effect(place);
  effect(() => {
    cells.arrange(view.value, cursor.value, language.value);
    cells.describe(boardSize(view.value), scene.value, cellNotes.value);
  });
  bindAttributes(grid, () => ({
    'aria-label': text.value.board.label,
    'aria-colcount': view.value.x.cells,
    'aria-rowcount': view.value.y.cells,
    'data-status': status.value,
    'data-cursor': cursorShown.value,
  }));
  bindText(part('#board-help'), () => text.value.board.help);
  effect(goToStart);
  mountCover();
  paintOnChange();
  announceMoves();
  followMouse();
  followTouch();
  followKeys();
  followScreenReader(cells);
  grid.addEventListener('pointerdown', () => grid.contains(document.activeElement) || focusBoard());
}

function measureRoom(element: HTMLElement): () => void {
  const measure = (): void => {
    const { width, height } = element.getBoundingClientRect();
    roomSize.value = { width, height };
  };
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  measure();
  return () => observer.disconnect();
}

/** At once, and not at the next frame: zooming around a point measures the result. */
function place(): void {
  const { x, y, cell, ratio } = view.value;
  const css = (pixels: number): string => `${pixels / ratio}px`;
  desk.style.setProperty('--unit', `${unit.value}px`);
  stage.style.width = fillsPage.value ? '' : css(x.stage);
  stage.style.height = fillsPage.value ? '' : css(y.stage);
  frame.style.left = css(x.start);
  frame.style.top = css(y.start);
  frame.style.width = css(x.length);
  frame.style.height = css(y.length);
  const beyond = { left: x.before, right: x.after, up: y.before, down: y.after };
  for (const [side, hidden] of Object.entries(beyond)) {
    frame.toggleAttribute(`data-more-${side}`, hidden > 0);
  }
  // Scaled, because layout rounds a length to a 64th of a pixel, which adds up over 1,000 cells.
  const scale = cell / ratio / LAID_OUT_CELL;
  rows.style.transform = `translate(${css(-x.before)}, ${css(-y.before)}) scale(${scale})`;
}

/** A marked start can lie out of view, and the keys should not have to search for it. */
function goToStart(): void {
  const { game } = session.value;
  if (game.start && game.status === 'ready') moveCursorTo(indexAt(game.position, game.start));
}

function mountCover(): void {
  const button = part('.cover > button');
  bindText(button, () => text.value.resume);
  button.addEventListener('click', togglePause);
  effect(() => {
    const hadFocus = document.activeElement === button;
    part('.cover').hidden = !pausedByPlayer.value;
    if (hadFocus) focusBoard();
  });
}

/**
 * A frame's first change is painted with its input, because drawing within a frame makes Chromium
 * run another, which the next click would wait behind. Any more changes share one painting.
 */
function paintOnChange(): void {
  const painter = new Painter(canvasPart('.frame'));
  let isStale = false;
  let isFrameAsked = false;
  const paint = (): void => {
    if (isStale) painter.paint(view.peek(), art.peek(), scene.peek());
    isStale = false;
  };
  const beginFrame = (): void => {
    isFrameAsked = false;
    paint();
  };
  effect(() => {
    void [view.value, art.value, scene.value];
    isStale = true;
    if (isFrameAsked) return;
    isFrameAsked = true;
    queueMicrotask(paint);
    requestAnimationFrame(beginFrame);
  });
}

/** A screen reader moves the focus by itself, and can click with no press before it. */
function followScreenReader(cells: CellElements): void {
  let released = -Infinity;
  grid.addEventListener('focusin', ({ target }) => {
    const index = cells.indexOf(target);
    if (index !== undefined && index !== cursor.peek()) placeCursor(index);
  });
  grid.addEventListener('click', ({ target, detail, timeStamp }) => {
    const index = cells.indexOf(target);
    if (index !== undefined && detail === 0 && timeStamp - released > ECHO_MS) tapCell(index);
  });
  for (const type of ['mouseup', 'pointerup']) {
    grid.addEventListener(type, ({ timeStamp }) => (released = timeStamp));
  }
}
