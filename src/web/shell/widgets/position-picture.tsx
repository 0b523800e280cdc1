import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { TILE_CHARACTERS } from '../../../engine/position.ts';
import { drawCells } from '../draw-picture.ts';

const CELL_SIDE = 24;

/** A small position, written as its rows with `/` between them. */
export function PositionPicture({ position }: { position: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const rows = position
      .split('/')
      .map((row) => Array.from(row, (character) => TILE_CHARACTERS.indexOf(character)));
    return effect(() => {
      if (canvas.current) drawCells(canvas.current, rows, CELL_SIDE);
    });
  }, [position]);
  return <canvas ref={canvas} aria-hidden="true" />;
}
