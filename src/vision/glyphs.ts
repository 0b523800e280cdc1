// Finds the small shapes in a picture that may be characters, dark on light or light on dark.

import { type Box, type Pixels, resample } from './pixels.ts';

export interface Glyph extends Box {
  readonly isDark: boolean;
}

/** Ink is told from ground by the darkest and lightest pixels in the blocks around it. */
const BLOCK = 8;
const LEAST_CONTRAST = 60;
const SHORTEST = 6;
const TALLEST = 70;
const [FLAT, DARK, LIGHT] = [0, 1, 2];
const STOPS = Array.from({ length: 17 }, (_, at) => at / 16);

/** Looks at every `step`th pixel of a box, which must lie on whole pixels within the picture. */
export function findGlyphs(pixels: Pixels, box: Box, step: number): Glyph[] {
  const [width, height] = [box.width, box.height].map((length) => Math.floor(length / step));
  const levels = new Uint8Array(width * height);
  for (let y = 0, to = 0; y < height; y++) {
    const start = 4 * ((box.y + y * step) * pixels.width + box.x);
    for (let x = 0; x < width; x++) levels[to++] = levelAt(pixels.data, start + 4 * x * step);
  }
  const shades = shadesOf(levels, width, height);
  const shapes: Glyph[] = [];
  for (let at = 0; at < shades.length; at++) {
    const shape = shades[at] !== FLAT && takeShape(shades, width, at);
    if (
      !shape ||
      shape.height < SHORTEST ||
      shape.height > TALLEST ||
      shape.width > 2 * shape.height
    )
      continue;
    const [x, y] = [box.x + shape.x * step, box.y + shape.y * step];
    shapes.push({ ...shape, x, y, width: shape.width * step, height: shape.height * step });
  }
  return shapes;
}

/** The network's input: a square around the glyph, from -1 for its ground to 1 for its ink. */
export function glyphInput(pixels: Pixels, { x, y, width, height, isDark }: Glyph): Float32Array {
  const side = 1.3 * height;
  const box = { x: x + (width - side) / 2, y: y + (height - side) / 2, width: side, height: side };
  const patch = resample(pixels, box, STOPS);
  const levels = Float32Array.from({ length: patch.length / 3 }, (_, at) => levelAt(patch, 3 * at));
  const [least, most] = [Math.min(...levels), Math.max(...levels)];
  return levels.map(
    (level) => ((isDark ? -1 : 1) * (2 * level - least - most)) / (most - least + 1),
  );
}

function levelAt(values: ArrayLike<number>, at: number): number {
  return (values[at] + 2 * values[at + 1] + values[at + 2]) / 4;
}

function shadesOf(levels: Uint8Array, width: number, height: number): Uint8Array {
  const columns = Math.ceil(width / BLOCK) + 2;
  const darkest = new Uint8Array(columns * (Math.ceil(height / BLOCK) + 2)).fill(255);
  const lightest = new Uint8Array(darkest.length);
  const eachPixel = (visit: (at: number, block: number) => void): void => {
    for (let y = 0, at = 0; y < height; y++) {
      const first = (Math.floor(y / BLOCK) + 1) * columns + 1;
      for (let x = 0; x < width; x++) visit(at++, first + Math.floor(x / BLOCK));
    }
  };
  eachPixel((at, block) => {
    darkest[block] = Math.min(darkest[block], levels[at]);
    lightest[block] = Math.max(lightest[block], levels[at]);
  });
  const around = [-columns, -1, 0, 1, columns];
  const low = darkest.map((_, block) =>
    Math.min(...around.map((by) => darkest[block + by] ?? 255)),
  );
  const high = lightest.map((_, block) =>
    Math.max(...around.map((by) => lightest[block + by] ?? 0)),
  );
  const shades = new Uint8Array(levels.length);
  eachPixel((at, block) => {
    if (high[block] - low[block] >= LEAST_CONTRAST)
      shades[at] = 2 * levels[at] < high[block] + low[block] ? DARK : LIGHT;
  });
  return shades;
}

/** Gives the box of the connected pixels of one shade, and clears them. */
function takeShape(shades: Uint8Array, width: number, start: number): Glyph {
  const shade = shades[start];
  const steps = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  const pending = [start];
  shades[start] = FLAT;
  let [left, right, last] = [width, 0, start];
  for (const at of pending) {
    left = Math.min(left, at % width);
    right = Math.max(right, at % width);
    last = Math.max(last, at);
    for (const step of steps) {
      if (shades[at + step] !== shade) continue;
      shades[at + step] = FLAT;
      pending.push(at + step);
    }
  }
  const [top, bottom] = [Math.floor(start / width), Math.floor(last / width)];
  return {
    x: left,
    y: top,
    width: right - left + 1,
    height: bottom - top + 1,
    isDark: shade === DARK,
  };
}
