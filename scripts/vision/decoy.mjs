// Renders grids that are no Minesweeper, for measuring how often the reader invents a board.

import { createCanvas } from '@napi-rs/canvas';
import { css, diceOf, lighten } from './dice.mjs';
import { pickLettering } from './lettering.mjs';
import { degrade } from './screenshot.mjs';
import { drawPage } from './surroundings.mjs';

/** Each gives the columns, the rows, a cell's width in heights, and what a cell says. */
const KINDS = {
  sudoku: (dice) => [9, 9, 1, () => (dice.chance(0.4) ? 1 + dice.whole(9) : '')],
  calendar: () => [7, 6, 1.2, (at) => (at > 2 && at < 34 ? at - 2 : '')],
  spreadsheet: (dice) => [
    6 + dice.whole(8),
    10 + dice.whole(14),
    dice.pick([1, 2, 3.5]),
    () => (dice.chance(0.7) ? Math.floor(13 * dice.range(0, 1) ** 2) : ''),
  ],
  crossword: (dice) => [
    13,
    13,
    1,
    () => (dice.chance(0.7) ? dice.pick('AEINRSTLOD'.split('')) : ''),
  ],
  sliding: (dice) => [4, 4, 1, () => dice.pick(['', '', 2, 2, 4, 8, 16, 64])],
  page: () => [0, 0, 1],
};

export async function renderDecoy(seed, { fonts }) {
  const dice = diceOf(seed);
  const kind = dice.pick(Object.keys(KINDS));
  const [columns, rows, stretch, textAt] = KINDS[kind](dice);
  const height = 20 + dice.whole(30);
  const width = Math.round(height * stretch);
  const margin = columns === 0 ? 400 : 20 + dice.whole(200);
  const canvas = createCanvas(columns * width + 2 * margin, rows * height + 2 * margin);
  const context = canvas.getContext('2d');
  drawPage(context, dice, fonts, dice.colour());
  const paper = dice.chance(0.7) ? dice.colour(225, 255) : dice.colour();
  const [ink, line] = [dice.against(paper, 100), dice.against(paper, 30)];
  const write = pickLettering(dice, fonts);
  const shadesBlanks = kind === 'crossword' || dice.chance(0.2);
  for (let at = 0; at < columns * rows; at++) {
    const [x, y] = [margin + (at % columns) * width, margin + Math.floor(at / columns) * height];
    const text = `${textAt(at)}`;
    context.fillStyle = css(line);
    context.fillRect(x, y, width + 1, height + 1);
    context.fillStyle = css(text === '' && shadesBlanks ? lighten(paper, -60) : paper);
    context.fillRect(x + 1, y + 1, width - 1, height - 1);
    for (const [place, character] of text.split('').entries()) {
      const fromRight = 0.5 - 0.2 * (text.length - 1) + 0.4 * (text.length - 1 - place);
      write(context, character, x + width - fromRight * height, y + height / 2, 0.45 * height, ink);
    }
  }
  return { kind, pixels: await degrade(canvas, dice, 1) };
}
