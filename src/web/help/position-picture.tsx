import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { TILE_CHARACTERS } from '../../engine/position.ts';
import { CELL_UNITS } from '../themes/art.ts';
import { drawPicture } from '../themes/draw-picture.ts';
import { art } from '../themes/theme.ts';

/** A small position, written as its rows with `/` between them. */
export function PositionPicture({ position }: { position: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const rows = position
      .split('/')
      .map((row) => Array.from(row, (character) => TILE_CHARACTERS.indexOf(character)));
    return effect(() => {
      const parts = {
        rows,
        draw: art.value.sprite,
        width: CELL_UNITS,
        height: CELL_UNITS,
        unit: 1.5,
      };
      if (canvas.current) drawPicture(canvas.current, parts);
    });
  }, [position]);
  return <canvas ref={canvas} aria-hidden="true" />;
}
