// Ways to write a character: the machine's fonts, and made-up ones like those of pixel art.

import { createCanvas, GlobalFonts, Path2D } from '@napi-rs/canvas';
import { css } from './dice.mjs';

const NOT_FOR_DIGITS = /Emoji|Weather|Symbols|D050|Math|Tamil|SEGGCHAN|DSEG14|DSEG7.*Mini/;
const FAMILIES = GlobalFonts.families
  .map(({ family }) => family)
  .filter((family) => !NOT_FOR_DIGITS.test(family))
  .toSorted();
const isHeldOut = (family) => /^(Cabin|Karla|Go|PT|Hack|Manrope|Tuffy|Caladea|Oxygen)/.test(family);

/** The reader is trained on one set and measured on another. `drawn` needs no font at all. */
export const FONTS = {
  training: FAMILIES.filter((family) => !isHeldOut(family)),
  heldOut: FAMILIES.filter(isHeldOut),
  drawn: [],
};

/** Each character's forms, as lines in a box 4 wide and 8 high. */
const STROKES = {
  0: ['M0 0H4V8H0Z', 'M1 0H3L4 1V7L3 8H1L0 7V1Z', 'M2 0Q4 0 4 4T2 8T0 4T2 0'],
  1: ['M2 0V8', 'M.5 2L2 0V8', 'M.5 2L2 0V8M0 8H4', 'M.5 0H2V8M0 8H4', 'M.5 0H2.5V8'],
  2: ['M0 0H4V4H0V8H4', 'M0 1.5L1 0H3L4 1V3L0 6.5V8H4', 'M0 2Q0 0 2 0T4 2Q4 4 0 8H4'],
  3: ['M0 0H4V8H0M1 4H4', 'M0 0H3L4 1V3L3 4H1.3H3L4 5V7L3 8H0', 'M0 0H4L2 3.5Q4 3.5 4 6T0 7.3'],
  4: ['M0 0V4H4M4 0V8', 'M3 8V0L0 5.5H4', 'M1.2 0L0 4H4M3.3 0V8', 'M0 0V5H4M3 1V8'],
  5: ['M4 0H0V4H4V8H0', 'M4 0H0V3.7H3L4 4.7V7L3 8H0', 'M4 0H.5L.2 3.5Q4 2.5 4 5.7T0 7.3'],
  6: ['M4 0H0V8H4V4H0', 'M3.3 0H1L0 1V7L1 8H3L4 7V5L3 4H0', 'M3 0Q0 1 0 6T4 6T0 5'],
  7: ['M0 0H4V8', 'M0 0H4V2L2 6V8', 'M0 0H4L1.3 8', 'M0 1.5V0H4V2L2 4.5V8'],
  8: ['M0 0H4V8H0ZM0 4H4', 'M1 0H3L4 1V3L3 4H1L0 5V7L1 8H3L4 7V5L3 4H1L0 3V1Z'],
  9: ['M0 8H4V0H0V4H4', 'M.7 8H3L4 7V1L3 0H1L0 1V3L1 4H4'],
  '?': ['M0 2L1 0H3L4 1V2.5L2 4.3V5.3M2 7.6V8', 'M0 0H4V3.5H2V5M2 7.6V8'],
  '/': ['M3.5 0L.5 8'],
  ':': ['M2 2V2.4M2 6V6.4'],
  '.': ['M2 7.6V8'],
  '!': ['M2 0V5M2 7.6V8'],
  '#': ['M1.3 0L.8 8M3.2 0L2.7 8M0 2.5H4M0 5.5H4'],
  '*': ['M2 1V7M0 2.5L4 5.5M4 2.5L0 5.5'],
  F: ['M4 0H0V8M0 4H3'],
  X: ['M0 0L4 8M4 0L0 8'],
};

/** Gives `write(context, character, x, y, height, colour)`, which centres it on `x, y`. */
export function pickLettering(dice, fonts) {
  const isDrawn = fonts.length === 0 || dice.chance(0.3);
  const write = isDrawn ? strokeFont(dice) : installedFont(dice, fonts);
  return dice.chance(isDrawn ? 0.5 : 0.1) ? pixelated(write, 7 + dice.whole(6)) : write;
}

export function installedFont(dice, fonts, weight = dice.pick([400, 400, 700, 700, 900])) {
  const name = `${dice.chance(0.05) ? 'italic ' : ''}${weight} 100px "${dice.pick(fonts)}"`;
  const stretch = dice.chance(0.25) ? dice.range(0.8, 1.5) : 1;
  const thickening = dice.chance(0.15) ? dice.range(2, 9) : 0;
  return (context, character, x, y, height, colour) => {
    context.save();
    Object.assign(context, { font: name, textAlign: 'center', lineWidth: thickening });
    context.fillStyle = context.strokeStyle = css(colour);
    const ascent = context.measureText('8').actualBoundingBoxAscent;
    context.translate(x, y + height / 2);
    context.scale((stretch * height) / ascent, height / ascent);
    context.fillText(character, 0, 0);
    if (thickening) context.strokeText(character, 0, 0);
    context.restore();
  };
}

function strokeFont(dice) {
  const family = dice.whole(3);
  const forms = Object.fromEntries(
    Object.entries(STROKES).map(([character, all]) => [
      character,
      new Path2D((character !== '1' && dice.chance(0.7) && all[family]) || dice.pick(all)),
    ]),
  );
  const [width, weight] = [dice.range(0.5, 1.05), dice.range(0.1, 0.24)];
  const ends = dice.chance(0.7) ? ['square', 'miter'] : ['round', 'round'];
  // Pixel art often has uprights thicker than its bars.
  const upright = width > 0.8 ? dice.pick([1, 1.5]) : 1;
  return (context, character, x, y, height, colour) => {
    const [across, down] = [width / upright - weight, 1 - weight].map((share) => share * height);
    const path = new Path2D();
    const scale = { a: across / 4, b: 0, c: 0, d: down / 8, e: -across / 2, f: -down / 2 };
    path.addPath(forms[character] ?? forms.X, scale);
    context.save();
    [context.lineCap, context.lineJoin] = ends;
    Object.assign(context, { strokeStyle: css(colour), lineWidth: weight * height, miterLimit: 2 });
    context.translate(x, y);
    context.scale(upright, 1);
    context.stroke(path);
    context.restore();
  };
}

function pixelated(write, rows) {
  const side = 2 * rows;
  const small = createCanvas(side, side).getContext('2d');
  return (context, character, x, y, height, colour) => {
    small.clearRect(0, 0, side, side);
    write(small, character, rows, rows + (rows % 2) / 2, rows, colour);
    const { data } = small.getImageData(0, 0, side, side);
    const unit = height / rows;
    const path = new Path2D();
    for (let at = 0; at < side * side; at++) {
      const [column, row] = [(at % side) - rows, Math.floor(at / side) - rows - (rows % 2) / 2];
      if (data[4 * at + 3] > 90) path.rect(x + column * unit, y + row * unit, unit, unit);
    }
    context.fillStyle = css(colour);
    context.fill(path);
  };
}
