// Renders a screenshot of a Minesweeper that does not exist, for training and measuring the reader.

import { createCanvas } from '@napi-rs/canvas';
import sharp from 'sharp';
import { contrast, css, diceOf } from './dice.mjs';
import { playedRows } from './positions.mjs';
import { addSheen, pickStyle } from './style.mjs';
import { drawCounters, drawPage, drawPointer, drawWindow } from './surroundings.mjs';

const SMALLEST_CELL = 13;

/** `margin` is the most cells' worth of page around the board. `grid` is where the cells ended up. */
export async function renderScreenshot(seed, { fonts, deal = playedRows, margin = 12 }) {
  const dice = diceOf(seed);
  const { rows, mines } = deal(dice);
  const height = dice.pick([16, 16, 20, 24, 30, 32, 16 + dice.whole(16), 16 + dice.whole(40)]);
  const stretch = dice.weighted({ square: 44, near: 3, text: 1 });
  const width = Math.round(
    height * { square: 1, near: dice.range(0.85, 1.25), text: 0.75 }[stretch],
  );
  const style = pickStyle(dice, fonts, width, height);
  const isTight = dice.chance(0.15);
  const [left, top, right, bottom] = [0.3, 3, 0.3, 0.3].map((least) =>
    Math.round(height * (isTight ? dice.pick([0, 0.2]) : least + margin * dice.range(0, 1) ** 3)),
  );
  const board = { x: left, y: top, width: width * rows[0].length, height: height * rows.length };
  const canvas = createCanvas(left + board.width + right, top + board.height + bottom);
  const context = canvas.getContext('2d');

  const { open, line, covered } = style.colours;
  const chosen = dice.pick([open, line, line, dice.colour(), dice.colour(200, 255)]);
  const ground = style.isPlain && contrast(chosen, covered) < 14 ? dice.against(covered) : chosen;
  drawPage(context, dice, fonts, dice.pick([ground, dice.colour()]));
  drawWindow(context, dice, board, height, ground, line);
  const counts = { mines, flags: rows.join('').replace(/[^F!]/g, '').length };
  const hasCounter = !isTight && drawCounters(context, dice, fonts, board, height, ground, counts);
  drawCells(context, dice, style, rows, board);

  const scale = dice.chance(0.5) ? 1 : dice.range(Math.max(0.5, SMALLEST_CELL / height), 1.6);
  const pixels = await degrade(canvas, dice, scale);
  const [across, down] = [pixels.width / canvas.width, pixels.height / canvas.height];
  const grid = {
    x: left * across,
    y: top * down,
    cellWidth: width * across,
    cellHeight: height * down,
  };
  return { pixels, rows, mines, hasCounter, grid };
}

function drawCells(context, dice, style, rows, board) {
  const [width, height] = [board.width / rows[0].length, board.height / rows.length];
  for (const [y, row] of rows.entries()) {
    for (const [x, tile] of row.split('').entries()) {
      const sprite = style.sprite(tile, (x + y) % 2 === 1, style.dimsNumbers && dice.chance(0.4));
      context.drawImage(sprite, board.x + x * width, board.y + y * height);
    }
  }
  if (dice.chance(0.12)) addSheen(context, dice, board);
  const x = board.x + dice.whole(rows[0].length) * width;
  const y = board.y + dice.whole(rows.length) * height;
  if (dice.chance(0.15)) {
    context.fillStyle = css(dice.pick([[255, 255, 255], dice.colour()]), dice.range(0.1, 0.35));
    context.fillRect(x, y, width, height);
  }
  if (dice.chance(0.08))
    drawPointer(context, dice, x + dice.range(0, width), y + dice.range(0, height));
}

/** As a picture is on its way through a chat or a forum. */
export async function degrade(canvas, dice, scale) {
  const raw = { width: canvas.width, height: canvas.height, channels: 4 };
  const kernel = dice.pick(['lanczos3', 'cubic', 'linear', scale > 1 ? 'nearest' : 'mitchell']);
  let image = sharp(canvas.data(), { raw }).resize(Math.round(raw.width * scale), null, { kernel });
  const format = dice.weighted({ exact: 12, jpeg: 6, webp: 1, palette: 1 });
  const quality = 45 + dice.whole(50);
  if (format === 'jpeg') image = sharp(await image.jpeg({ quality }).toBuffer());
  if (format === 'webp') image = sharp(await image.webp({ quality, effort: 0 }).toBuffer());
  if (format === 'palette') image = sharp(await image.gif({ colours: 64, effort: 1 }).toBuffer());
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}
