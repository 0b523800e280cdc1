// Labelled glyphs, for the network that reads a counter.

import { createCanvas } from '@napi-rs/canvas';
import sharp from 'sharp';
import { findGlyphs, glyphInput } from '../../dist/node/vision/glyphs.js';
import { css, diceOf, lightness } from './dice.mjs';
import { FONTS } from './lettering.mjs';

const LABELS = '0123456789/';
const WRITTEN = `${LABELS.repeat(3)}/ :abcdefghkmnprstuvwxyABCDEFGHKMNPRTUVWXY%()+?#@`;

/** Gives `[label, input]` for each shape in one line of writing. Characters that touch are no digit. */
export async function characterSamples(seed) {
  const dice = diceOf(seed);
  const size = dice.pick([dice.range(10, 16), dice.range(10, 40)]);
  const [width, height] = [Math.ceil(13 * size), Math.ceil(2 * size)];
  const context = createCanvas(width, height).getContext('2d');
  const ground = dice.colour();
  context.fillStyle = css(ground);
  context.fillRect(0, 0, width, height);
  const ink = dice.against(ground, 100);
  context.fillStyle = css(ink);
  context.font = `${dice.pick([400, 400, 700])} ${size}px "${dice.pick(FONTS.training)}"`;
  const places = [];
  for (let x = size / 2; x < width - 1.5 * size; x = places.at(-1).to) {
    const character = dice.pick(WRITTEN);
    context.fillText(character, x, 1.4 * size);
    places.push({ character, from: x, to: x + context.measureText(character).width });
  }
  let image = sharp(context.canvas.data(), { raw: { width, height, channels: 4 } });
  if (dice.chance(0.3))
    image = sharp(await image.jpeg({ quality: 50 + dice.whole(45) }).toBuffer());
  const pixels = { width, height, data: await image.ensureAlpha().raw().toBuffer() };

  return findGlyphs(pixels, { x: 0, y: 0, width, height }, 1).map((glyph) => {
    const covered = places.filter(
      ({ from, to }) => (from + to) / 2 > glyph.x && (from + to) / 2 < glyph.x + glyph.width,
    );
    const isInk = glyph.isDark === lightness(ink) < lightness(ground);
    const isWhole = covered.length === 1 && glyph.height > 0.55 * size && isInk;
    const label = isWhole ? LABELS.indexOf(covered[0].character) : -1;
    return [label < 0 ? LABELS.length : label, glyphInput(pixels, glyph)];
  });
}
