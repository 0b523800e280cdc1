import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Lights } from '../../../coach/slides.ts';
import { type Cell, cellAt, cellName, columnName, indexAt, NO_CELL } from '../../../engine/grid.ts';
import type { Position } from '../../../engine/position.ts';
import { describeCell } from '../../board/speech.ts';
import { placeAxis } from '../../board/view.ts';
import { context2d } from '../../shell/dom.ts';
import { drawCells } from '../../shell/draw-picture.ts';
import { mediaQuery, pixelRatio } from '../../shell/media.ts';
import { area } from '../../shell/words.ts';
import { paintLights } from '../coach/light-painter.ts';
import { usePresses, type Wish } from './use-presses.ts';
import './small-board.css';

const words = area('learn');

interface Props {
  readonly position: Position;
  readonly lights: Lights;
  /** Brought to the middle of a board that scrolls, whenever it is another cell. */
  readonly centre?: Cell;
  readonly onPlay: (index: number, wish: Wish) => void;
}

const isCramped = mediaQuery('(max-width: 350px), (max-height: 440px)');

const ARROWS: Partial<Record<string, Cell>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const WISHES: Partial<Record<string, Wish>> = { ' ': 'open', Enter: 'open', f: 'mark', F: 'mark' };

/** A board of its own, which leaves the game alone. A large one scrolls under its labels. */
export function SmallBoard({ position, lights, centre, onPlay }: Props): VNode {
  const { width, height, tiles } = position;
  const side = Math.max(width, height) > 7 || isCramped.value ? 31 : 40;
  const scroller = useRef<HTMLDivElement>(null);
  const tileCanvas = useRef<HTMLCanvasElement>(null);
  const lightCanvas = useRef<HTMLCanvasElement>(null);
  const [cursor, setCursor] = useState(0);
  const presses = usePresses(onPlay);
  const rows = Array.from({ length: height }, (_, y) => [
    ...tiles.subarray(y * width, (y + 1) * width),
  ]);
  const elementOf = (index: number): HTMLElement | undefined =>
    scroller.current?.querySelectorAll<HTMLElement>('td')[index];

  useLayoutEffect(
    () =>
      effect(() => {
        if (tileCanvas.current) drawCells(tileCanvas.current, rows, side);
        const ratio = pixelRatio.value;
        const cell = Math.round(side * ratio);
        const [x, y] = [width, height].map((cells) => placeAxis(cells, cell, cells * cell, 0));
        const view = { ratio, cell, turned: false, overview: false, x, y };
        if (lightCanvas.current) paintLights(context2d(lightCanvas.current), view, lights);
      }),
    [width, side, tiles.join(), JSON.stringify(lights)],
  );

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box || !centre) return undefined;
    setCursor(indexAt(position, centre));
    // A dialog that is only now opening has no size until the next frame.
    const frame = requestAnimationFrame(() =>
      box.scrollTo(
        (centre.x + 0.8) * side - box.clientWidth / 2,
        (centre.y + 0.8) * side - box.clientHeight / 2,
      ),
    );
    return () => cancelAnimationFrame(frame);
  }, [centre?.x, centre?.y]);

  const pressKey = (event: KeyboardEvent, index: number): void => {
    const [arrow, wish] = [ARROWS[event.key], WISHES[event.key]];
    if ((!arrow && !wish) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (wish && !event.repeat) onPlay(index, wish);
    const { x, y } = cellAt(position, index);
    const next = arrow ? indexAt(position, { x: x + arrow.x, y: y + arrow.y }) : NO_CELL;
    if (next !== NO_CELL) elementOf(next)?.focus();
  };

  return (
    <div class="small-board" ref={scroller} style={{ '--side': `${side}px` }}>
      <div class="corner" />
      <div class="columns" aria-hidden="true">
        {rows[0].map((_, x) => (
          <span key={x}>{columnName(x)}</span>
        ))}
      </div>
      <div class="rows" aria-hidden="true">
        {rows.map((_, y) => (
          <span key={y}>{y + 1}</span>
        ))}
      </div>
      <div class="cells">
        <canvas ref={tileCanvas} aria-hidden="true" />
        <canvas ref={lightCanvas} aria-hidden="true" />
        <table role="grid" aria-label={words.value.board}>
          <tbody>
            {rows.map((row, y) => (
              <tr key={y}>
                {row.map((tile, x) => {
                  const index = y * width + x;
                  return (
                    <td
                      key={x}
                      data-name={cellName({ x, y })}
                      aria-label={describeCell(position, index, tile)}
                      tabIndex={index === Math.min(cursor, tiles.length - 1) ? 0 : -1}
                      onFocus={() => setCursor(index)}
                      onKeyDown={(event) => pressKey(event, index)}
                      {...presses(index)}
                    />
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
