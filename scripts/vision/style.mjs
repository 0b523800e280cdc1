// A whole made-up look for a board.

import { createCanvas } from '@napi-rs/canvas';
import { contrast, css, lighten, lightness, mix } from './dice.mjs';
import { fill, GROUNDS, rounded, stroke } from './grounds.mjs';
import { pickLettering } from './lettering.mjs';
import { pickCross, pickFlag, pickMine } from './marks.mjs';

const USUAL_INKS = [
  [120, 120, 120],
  [0, 0, 255],
  [0, 128, 0],
  [255, 0, 0],
  [0, 0, 128],
  [128, 0, 0],
  [0, 128, 128],
  [0, 0, 0],
  [128, 128, 128],
];
const COVERED_KINDS = {
  flat: 9,
  raised: 8,
  shaded: 4,
  lipped: 2,
  outlined: 2,
  textured: 2,
  ornamented: 1,
};
const OPEN_KINDS = { flat: 24, sunken: 2, shaded: 2, outlined: 2, textured: 1 };

/** `sprite(tile, isOdd, isDim)` gives a tile's picture, `width` by `height` pixels. */
export function pickStyle(dice, fonts, width, height) {
  const isText = width < 0.8 * height;
  const kind = isText ? 'flat' : dice.weighted(COVERED_KINDS);
  const colours = pickColours(dice, kind);
  const gaps = kind === 'raised' ? { lines: 7, gaps: 2, none: 1 } : { lines: 4, gaps: 8, none: 3 };
  const parting = isText ? 'none' : dice.weighted(gaps);
  const gap = Math.max(1, Math.round(width * dice.range(0.02, parting === 'gaps' ? 0.14 : 0.06)));
  const radius =
    parting === 'gaps' ? dice.pick([0, 0, 0.06, 0.1, 0.15, 0.25, dice.range(0, 0.5)]) : 0;
  const grounds = {
    covered: GROUNDS[kind](dice, radius),
    open: GROUNDS[isText ? 'flat' : dice.weighted(OPEN_KINDS)](dice, radius),
  };
  const chequer = dice.chance(parting === 'none' ? 0.7 : 0.03) ? dice.range(5, 18) : 0;
  const isDotted = parting === 'lines' && dice.chance(0.1);
  const isOpenBare =
    parting === 'gaps' && dice.chance(0.2) && contrast(colours.line, colours.covered) > 20;
  if (isOpenBare) colours.open = colours.line;
  const faces = pickFaces(dice, fonts, colours, isText);
  const sprites = new Map();

  function draw(tile, isOdd, isDim) {
    const context = createCanvas(width, height).getContext('2d');
    const { isOpen, colour, paint } = faces(tile, isDim);
    const hasLines = parting === 'lines' && (isOpen || kind !== 'raised');
    const before = parting === 'gaps' ? gap >> 1 : hasLines ? gap : 0;
    const lost = parting === 'gaps' || hasLines ? gap : 0;
    fill(context, colours.line, `M0 0H${width}V${height}H0Z`);
    if (isDotted) {
      context.setLineDash([gap, gap]);
      stroke(context, colour, 2 * gap, `M${width} 0H0V${height}`);
      context.setLineDash([]);
    }
    context.setTransform(width - lost, 0, 0, height - lost, before, before);
    context.save();
    context.clip(rounded(0, radius));
    const ground = isOpen && isOpenBare ? GROUNDS.flat() : grounds[isOpen ? 'open' : 'covered'];
    ground(context, lighten(colour, isOdd ? -chequer : 0));
    context.restore();
    context.translate(0.5, 0.5);
    context.scale(height / width, 1);
    context.translate(-0.5, -0.5);
    paint?.(context);
    return context.canvas;
  }
  return {
    colours,
    /** Only its colour tells a covered cell from the page. */
    isPlain: kind === 'flat',
    dimsNumbers: dice.chance(0.06),
    sprite(tile, isOdd, isDim) {
      const key = `${tile}${chequer > 0 && isOdd}${isDim}`;
      if (!sprites.has(key)) sprites.set(key, draw(tile, isOdd, isDim));
      return sprites.get(key);
    },
  };
}

function pickColours(dice, kind) {
  const scheme = dice.weighted({ same: kind === 'raised' ? 14 : 0, light: 6, dark: 4, any: 2 });
  const [darkest, lightest] = { same: [60, 225], light: [185, 255], dark: [0, 75], any: [0, 255] }[
    scheme
  ];
  const isSilver = scheme === 'same' && dice.chance(0.5);
  const open = isSilver ? [192, 192, 192] : dice.colour(darkest, lightest);
  let covered =
    scheme === 'same' ? lighten(open, dice.pick([0, 0, 10, 20])) : dice.against(open, 16);
  if (scheme !== 'same' && dice.chance(0.35))
    covered = lighten(open, dice.range(20, 70) * (lightness(open) > 128 ? -1 : 1));
  const shade = lighten(open, dice.range(15, 80) * (lightness(open) > 70 ? -1 : 1));
  const line =
    scheme === 'same'
      ? shade
      : dice.pick([shade, shade, dice.colour(0, 50), dice.colour(225, 255)]);
  const hidesTiles = kind === 'flat' && contrast(line, covered) < 12;
  return { open, covered, line: hidesTiles ? dice.against(covered, 25) : line };
}

/** Gives, for a tile, which ground it has and what is painted on that. */
function pickFaces(dice, fonts, { open, covered }, isText) {
  const write = pickLettering(dice, fonts);
  const size =
    isText || dice.chance(0.8) ? dice.range(0.42, isText ? 0.62 : 0.78) : dice.range(0.25, 0.45);
  const [dx, dy] = [dice.range(-0.03, 0.03), dice.range(-0.06, 0.06)];
  const scheme = dice.weighted({ usual: 6, one: 2, any: 3 });
  const oneInk = dice.against(open, 100);
  const isTinted = dice.chance(0.12);
  const tint = dice.pick([0.2, 0.35, 1]);
  const digits = USUAL_INKS.map((usual, digit) => {
    const colour = isTinted && digit > 0 ? mix(open, dice.colour(), tint) : open;
    const bright = lightness(open) < 110 ? mix(usual, [255, 255, 255], 0.5) : usual;
    const ink = { usual: dice.near(bright, dice.pick([0, 50])), one: oneInk, any: dice.colour() }[
      scheme
    ];
    return { colour, ink: contrast(ink, colour) < 35 ? dice.against(colour) : ink };
  });
  const [dimness, rim] = [
    dice.range(0.15, 0.5),
    dice.weighted({ none: 16, shadow: 2, outline: 1 }),
  ];
  const rimColour = dice.pick([
    [0, 0, 0],
    [255, 255, 255],
  ]);
  const shifts = {
    none: [],
    shadow: [[1, 1]],
    outline: [
      [1, 1],
      [-1, 1],
      [1, -1],
      [-1, -1],
    ],
  }[rim];
  const character = (text, ink) => (context) => {
    for (const [x, y] of shifts)
      write(context, text, 0.5 + dx + x / 35, 0.5 + dy + y / 35, size, rimColour);
    write(context, text, 0.5 + dx, 0.5 + dy, size, ink);
  };
  const markSize = isText ? size : Math.min(0.85, dice.range(0.9, 1.3) * size + 0.05);
  const mark =
    (...paints) =>
    (context) => {
      for (const paint of paints) {
        context.save();
        context.transform(markSize, 0, 0, markSize, (1 - markSize) / 2 + dx, (1 - markSize) / 2);
        paint(context);
        context.restore();
      }
    };

  const flagged = dice.chance(0.2) ? dice.colour() : covered;
  const mined = dice.pick([open, open, open, covered, dice.colour()]);
  const red = dice.near([240, 30, 30], 30);
  const flag = pickFlag(dice, flagged, write, fonts.length > 0);
  const mine = pickMine(dice, mined, write, fonts.length > 0);
  const cross = pickCross(dice);
  const zero = dice.weighted({ '': 22, 0: 2, '.': isText ? 8 : 0 });
  const cover = isText ? dice.pick(['', '#', zero === '.' ? '#' : '.']) : '';
  const faces = {
    0: { isOpen: true, colour: open, paint: zero ? character(zero, digits[0].ink) : undefined },
    '#': { colour: covered, paint: cover ? character(cover, dice.against(covered)) : undefined },
    F: { colour: flagged, paint: mark(flag) },
    '?': { colour: covered, paint: character('?', dice.against(covered)) },
    '*': { isOpen: mined !== covered, colour: mined, paint: mark(mine) },
    X: { isOpen: true, colour: red, paint: mark(mine) },
    '!': dice.pick([
      { isOpen: true, colour: mined, paint: mark(mine, cross) },
      { colour: flagged, paint: mark(flag, cross) },
      { colour: covered, paint: mark(cross) },
    ]),
  };
  return (tile, isDim) => {
    if (faces[tile]) return faces[tile];
    const { colour, ink } = digits[tile];
    const dimmed = mix(colour, ink, Math.max(dimness, 14 / contrast(ink, colour)));
    return { isOpen: true, colour, paint: character(tile, isDim ? dimmed : ink) };
  };
}

/** Light that falls unevenly over a whole board. */
export function addSheen(context, dice, { x, y, width, height }) {
  const gradient = context.createLinearGradient(x, y, x + width * dice.range(0, 1), y + height);
  gradient.addColorStop(0, css([255, 255, 255], dice.range(0.05, 0.3)));
  gradient.addColorStop(1, css(dice.colour(0, 100), dice.range(0.05, 0.25)));
  context.fillStyle = gradient;
  context.fillRect(x, y, width, height);
}
