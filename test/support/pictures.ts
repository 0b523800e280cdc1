import { createCanvas } from '@napi-rs/canvas';
import sharp from 'sharp';
import { diceOf } from '../../scripts/vision/dice.mjs';
import { pickLettering } from '../../scripts/vision/lettering.mjs';

export const CELL = 32;
export const MARGIN = 60;

export const BEGINNER = [
  '0001#####',
  '0001#####',
  '1101#####',
  '#101#####',
  '1102#####',
  '0001#####',
  '0112#####',
  '01#######',
  '01#######',
];

const INKS = {
  1: [20, 60, 220],
  2: [20, 130, 30],
  3: [210, 30, 30],
  '*': [0, 0, 0],
  F: [200, 0, 0],
};

/** A plain Minesweeper with no counter, drawn without any font so that it is alike everywhere. */
export function drawBoard(rows: string[]) {
  const [width, height] = [rows[0].length, rows.length].map((cells) => CELL * cells + 2 * MARGIN);
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  const write = pickLettering(diceOf('plain'), []);
  context.fillStyle = '#fafafa';
  context.fillRect(0, 0, width, height);
  for (const [row, tiles] of rows.entries()) {
    for (const [column, tile] of tiles.split('').entries()) {
      const [x, y] = [MARGIN + CELL * column, MARGIN + CELL * row];
      context.fillStyle = /\d/.test(tile) ? '#dcdcd4' : '#7f9cc4';
      context.fillRect(x + 1, y + 1, CELL - 2, CELL - 2);
      if (INKS[tile]) write(context, tile, x + CELL / 2, y + CELL / 2, 0.55 * CELL, INKS[tile]);
    }
  }
  return sharp(canvas.toBuffer('image/png'));
}

export async function pixelsOf(image: sharp.Sharp) {
  const flat = image.flatten({ background: 'white' }).ensureAlpha();
  const { data, info } = await flat.raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

export const blankPicture = (side = 300) =>
  sharp({ create: { width: side, height: side, channels: 3, background: 'white' } });

/** A small PNG whose header claims another size. */
export async function claiming(width: number, height: number) {
  const bytes = await blankPicture(8).png().toBuffer();
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}
