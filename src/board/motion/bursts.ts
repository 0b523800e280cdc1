// What flies over the whole board at the end of a game.

import { seededRandom } from '../../dealer/random.ts';
import { CELL_UNITS, Sheet, SPRITES } from '../art/art.ts';
import type { ModernArt } from '../art/modern.ts';

/** Draws itself as it is `ms` after it began, and says whether it is still going. */
export type Burst = (context: CanvasRenderingContext2D, ms: number) => boolean;

const SHOCK_MS = 600;

/** `x` and `y` are shares of the canvas, since the board may be resized under a burst. */
export function shockWave(art: ModernArt, x: number, y: number, cell: number): Burst {
  return (context, ms) => {
    const { width, height } = context.canvas;
    const share = ms / SHOCK_MS;
    if (share >= 1) return false;
    context.beginPath();
    context.arc(x * width, y * height, cell * (0.6 + 9 * (1 - (1 - share) ** 2)), 0, 2 * Math.PI);
    context.strokeStyle = art.look.palette.danger;
    context.lineWidth = cell * 0.3 * (1 - share);
    context.globalAlpha = 0.6 * (1 - share);
    context.stroke();
    context.globalAlpha = 1;
    return true;
  };
}

const CONFETTI = 56;
const FLIGHT_MS = 1300;
const LATEST_THROW_MS = 350;

/** Thrown up from the two lower corners. `size` is in device pixels. */
export function confetti(art: ModernArt, size: number): Burst {
  const items = art.look.confetti;
  const sheet = new Sheet({ ...SPRITES, items });
  sheet.draw(art.picture, size / CELL_UNITS);
  const random = seededRandom(String(performance.now()));
  const between = (least: number, most: number): number =>
    least + ((most - least) * random(1000)) / 1000;
  const pieces = Array.from({ length: CONFETTI }, (_, at) => ({
    picture: items[at % items.length],
    side: at % 2,
    delay: between(0, LATEST_THROW_MS),
    reach: between(0.1, 0.8),
    rise: between(0.45, 0.98),
    spin: between(-9, 9),
  }));
  return (context, ms) => {
    const { width, height } = context.canvas;
    for (const { picture, side, delay, reach, rise, spin } of pieces) {
      const share = (ms - delay) / FLIGHT_MS;
      if (share <= 0 || share >= 1) continue;
      const across = reach * (1 - (1 - share) ** 2);
      // It climbs quickly and drifts down.
      const up = rise * Math.sin(Math.PI * 0.8 * share ** 0.6);
      context.translate(width * (side ? 1 - across : across), height * (1 - up));
      context.rotate(spin * share);
      context.globalAlpha = Math.min(1, 4 * (1 - share));
      sheet.copy(context, picture, -size / 2, -size / 2);
      context.resetTransform();
    }
    context.globalAlpha = 1;
    return ms < FLIGHT_MS + LATEST_THROW_MS;
  };
}
