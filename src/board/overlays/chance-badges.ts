import { uncertainFigure } from '../../play/percent.ts';
import { context2d } from '../art/art.ts';
import { create } from '../dom.ts';
import { colourOf, MINE, SAFE } from './chance-grades.ts';

export interface BadgeStyle {
  /** A cell's side in device pixels. */
  readonly side: number;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
  readonly exact: boolean;
  /** The player has forced the system's colours. */
  readonly forced: boolean;
}

/** Below this many CSS pixels, the figures need all the room. */
const SMALLEST_WITH_SIGN = 28;

/** On a flag or a question mark, a badge shrinks into the corner to leave that in sight. */
export const CORNER_SHARE = 0.62;

/** Draws a grade on a plate of its own, so that it reads the same on any theme's cells. */
export function drawBadge(grade: number, style: BadgeStyle): HTMLCanvasElement {
  const { side, ratio, exact } = style;
  const badge = create('canvas', { width: side, height: side });
  const context = context2d(badge);
  const { plate, ink } = coloursOf(grade, style);
  const margin = Math.max(1, Math.round(side / 14));
  const inner = side - 2 * margin;
  context.fillStyle = plate;
  context.roundRect(margin, margin, inner, inner, side / 10);
  context.fill();
  context.fillStyle = context.strokeStyle = ink;
  if (grade === SAFE || grade === MINE) {
    context.scale(side / 16, side / 16);
    (grade === SAFE ? drawTick : drawMine)(context);
    return badge;
  }
  const roomy = side / ratio >= SMALLEST_WITH_SIGN;
  const label = roomy ? `${exact ? '' : '~'}${uncertainFigure(grade)}%` : uncertainFigure(grade);
  context.font = `${side * (roomy ? 0.38 : 0.6)}px Tahoma, system-ui, sans-serif`;
  context.textAlign = 'center';
  const baseline = Math.round((side + context.measureText('0').actualBoundingBoxAscent) / 2);
  context.fillText(label, side / 2, baseline, inner * 0.94);
  return badge;
}

function coloursOf(grade: number, { forced }: BadgeStyle): { plate: string; ink: string } {
  if (!forced) {
    const certain = grade === SAFE || grade === MINE;
    return { plate: `rgb(${colourOf(grade).join()})`, ink: certain ? '#fff' : '#000' };
  }
  if (grade === SAFE) return { plate: 'Highlight', ink: 'HighlightText' };
  return { plate: 'CanvasText', ink: 'Canvas' };
}

function drawTick(context: CanvasRenderingContext2D): void {
  context.lineWidth = 2;
  context.lineCap = context.lineJoin = 'round';
  context.stroke(new Path2D('M4.5 8.5l2.5 2.5l4.5-6'));
}

function drawMine(context: CanvasRenderingContext2D): void {
  context.stroke(new Path2D('M8 3.5v9M3.5 8h9M4.8 4.8l6.4 6.4M11.2 4.8l-6.4 6.4'));
  context.fill(new Path2D('M5 8a3 3 0 0 0 6 0a3 3 0 0 0-6 0'));
}
