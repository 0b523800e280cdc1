import { computed, effect, signal, untracked } from '@preact/signals-core';
import { clamp } from '../../../engine/clamp.ts';
import { type Cell, cellAt, NO_CELL } from '../../../engine/grid.ts';
import { Painter } from '../../board/painter.ts';
import type { Scene } from '../../board/scene.ts';
import { placeAxis, type View } from '../../board/view.ts';
import { context2d, create } from '../../shell/dom.ts';
import { art, wantedLook } from '../../shell/look.ts';
import { fingerUsed, pixelRatio } from '../../shell/media.ts';
import { area } from '../../shell/words.ts';
import { ChancePainter } from '../chances/chance-painter.ts';
import { paintLights } from '../coach/light-painter.ts';
import { labels } from '../coach/spotlight.ts';
import { caret, draft, wasPainted } from './draft.ts';
import { followPainting } from './easel-input.ts';
import { finding, reached } from './findings.ts';

const words = area('analysis');

/** A cell's side in CSS pixels. A position that would need less scrolls. */
const CELL = { least: 22, leastForFinger: 30, most: 40 };

/**
 * The browser scrolls an empty sheet as large as the position, and canvases under it show the part
 * in view. Gives the way to take it all down.
 */
export function mountEasel(place: HTMLElement): () => void {
  const canvases = [0, 1, 2].map(() => create('canvas', { 'aria-hidden': true }));
  const rulers = ['x', 'y'].map((axis) =>
    create('div', { class: `ruler ${axis}`, 'aria-hidden': true }),
  );
  const caretBox = create('div', { class: 'easel-caret' });
  const sheet = create('div', { class: 'easel-sheet' }, caretBox);
  const scroller = create(
    'div',
    {
      class: 'easel-scroller',
      role: 'application',
      tabindex: 0,
      'aria-label': words.peek().board,
      'aria-describedby': 'easel-help',
    },
    sheet,
  );
  place.append(create('div', {}, ...canvases, ...rulers, scroller));

  const measure = (): Record<
    'room' | 'headroom' | 'width' | 'height' | 'left' | 'top',
    number
  > => ({
    room: place.clientWidth,
    headroom: Number.parseFloat(getComputedStyle(scroller).maxHeight),
    width: scroller.clientWidth,
    height: scroller.clientHeight,
    left: scroller.scrollLeft,
    top: scroller.scrollTop,
  });
  const measured = signal(measure());
  const remeasure = (): void => void (measured.value = measure());

  /** In CSS pixels, and a whole number of the device's. */
  const side = computed(() => {
    const { width, height } = draft.value;
    const fitting = Math.min(measured.value.room / width, measured.value.headroom / height);
    const wanted = clamp(fitting, fingerUsed.value ? CELL.leastForFinger : CELL.least, CELL.most);
    return Math.floor(wanted * pixelRatio.value) / pixelRatio.value;
  });
  const view = computed((): View => {
    const ratio = pixelRatio.value;
    const cell = Math.round(side.value * ratio);
    const { width, height, left, top } = measured.value;
    const axis = (cells: number, stage: number, scrolled: number): View['x'] =>
      placeAxis(cells, cell, Math.max(1, Math.round(stage * ratio)), -scrolled * ratio);
    const [x, y] = [axis(draft.value.width, width, left), axis(draft.value.height, height, top)];
    return { ratio, cell, turned: false, overview: false, x, y };
  });

  const reveal = ({ x, y }: Cell): void => {
    const near = (line: number, from: number, length: number): number =>
      clamp(from, (line + 2) * side.peek() - length, (line - 1) * side.peek());
    const { left, top, width, height } = measure();
    scroller.scrollTo(near(x, left, width), near(y, top, height));
  };

  // A frame later, because a new cell size changes the very sizes that are being observed.
  const resizes = new ResizeObserver(() => requestAnimationFrame(remeasure));
  resizes.observe(place);
  resizes.observe(scroller);
  scroller.addEventListener('scroll', remeasure);
  followPainting(scroller, sheet, reveal);
  const paint = painterOf(canvases);
  const stops = [
    effect(() => {
      const { x, y } = cellAt(draft.value, caret.value);
      const numbers = { columns: draft.value.width, rows: draft.value.height, x, y };
      for (const [name, value] of Object.entries(numbers)) {
        sheet.style.setProperty(`--${name}`, `${value}`);
      }
      sheet.style.setProperty('--side', `${side.value}px`);
    }),
    effect(() => {
      paint(view.value);
      rulers[0].replaceChildren(...labels(view.value, 'x'));
      rulers[1].replaceChildren(...labels(view.value, 'y'));
    }),
    effect(() => {
      const { lights, advice } = finding.value ?? {};
      const { cells = [], clues = [], move } = lights ?? {};
      untracked(() => {
        // The board must not slide away from under the brush.
        if (wasPainted() && reached.value === 0) return;
        const best = advice?.best === undefined ? move : cellAt(draft.value, advice.best);
        for (const cell of [...cells.slice(0, 8), ...clues.slice(0, 8), best])
          if (cell) reveal(cell);
      });
    }),
  ];
  return () => {
    resizes.disconnect();
    for (const stop of stops) stop();
  };
}

/** From the bottom up: the tiles, the chances, and what the sentence speaks of. */
function painterOf(canvases: readonly HTMLCanvasElement[]): (view: View) => void {
  const tilePainter = new Painter(canvases[0]);
  const [chances, lights] = canvases.slice(1).map(context2d);
  const chancePainter = new ChancePainter(chances);
  return (view) => {
    const { tiles } = draft.value;
    const tileAt = (index: number): number => tiles[index];
    const scene: Scene = { tileAt, spriteAt: tileAt, start: NO_CELL, pressing: false };
    tilePainter.paint(view, art.value, scene);
    chancePainter.paint(view, scene, finding.value?.advice, wantedLook.value === 'forced');
    paintLights(lights, view, finding.value?.lights ?? {});
    for (const { style } of canvases) {
      style.width = `${view.x.length / view.ratio}px`;
      style.height = `${view.y.length / view.ratio}px`;
    }
  };
}
