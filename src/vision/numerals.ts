// Reads the numbers that are written around a board.

import { clamp } from '../engine/grid.ts';
import { SIDES } from '../engine/sides.ts';
import { findGlyphs, type Glyph, glyphInput } from './glyphs.ts';
import { loadNetwork, type Network } from './network.ts';
import type { Box, Pixels } from './pixels.ts';
import trained from './trained/character.ts';

/** By label. Anything else is a letter, or unclear. */
const CHARACTERS = '0123456789/';
const OTHER = 'x';

/** In cells. */
const REACH = 7;
const MOST_GLYPHS = 400;

let network: Network | undefined;

/** Each line of writing near the board, with an `x` for all but digits, slashes and spaces. */
export function readNumerals(pixels: Pixels, board: Box, cell: number): string[] {
  const step = Math.max(1, Math.floor(cell / 40));
  const along = (start: number, length: number, limit: number): number[] =>
    [start - REACH * cell, start, start + length, start + length + REACH * cell].map((at) =>
      Math.round(clamp(at, 0, limit)),
    );
  const [xs, ys] = [
    along(board.x, board.width, pixels.width),
    along(board.y, board.height, pixels.height),
  ];
  const margins = {
    top: [xs[0], ys[0], xs[3], ys[1]],
    bottom: [xs[0], ys[2], xs[3], ys[3]],
    left: [xs[0], ys[1], xs[1], ys[2]],
    right: [xs[2], ys[1], xs[3], ys[2]],
  };
  return SIDES.flatMap((side) => {
    const [x, y, right, bottom] = margins[side];
    const glyphs = findGlyphs(pixels, { x, y, width: right - x, height: bottom - y }, step);
    return linesOf(glyphs.slice(0, MOST_GLYPHS)).map((line) => readLine(pixels, line));
  });
}

function linesOf(glyphs: Glyph[]): Glyph[][] {
  const lines: Glyph[][] = [];
  for (const glyph of glyphs.sort((a, b) => a.x - b.x)) {
    const line = lines.find((each) => follows(glyph, each[each.length - 1]));
    if (line) line.push(glyph);
    else lines.push([glyph]);
  }
  return lines;
}

function follows(glyph: Glyph, last: Glyph): boolean {
  const height = Math.min(glyph.height, last.height);
  return (
    glyph.isDark === last.isDark &&
    gapBefore(glyph, last) < 1.1 * height &&
    Math.abs(glyph.y - last.y) < 0.4 * height &&
    Math.abs(glyph.height - last.height) < 0.6 * height
  );
}

function gapBefore(glyph: Glyph, last: Glyph): number {
  return glyph.x - last.x - last.width;
}

function readLine(pixels: Pixels, line: readonly Glyph[]): string {
  const characters = line.map((glyph, at) => {
    network ??= loadNetwork(trained);
    const chances = network(glyphInput(pixels, glyph));
    const character = CHARACTERS[chances.findIndex((chance) => chance > 0.8)] ?? OTHER;
    return at > 0 && gapBefore(glyph, line[at - 1]) > 0.6 * glyph.height
      ? ` ${character}`
      : character;
  });
  return characters.join('');
}
