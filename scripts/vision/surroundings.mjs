// What a screenshot has around its board: a page, a frame, counters, buttons, words and tables.

import { css, lighten } from './dice.mjs';
import { fill, GROUNDS, stroke } from './grounds.mjs';

const WORDS =
  'Game Options Help New Restart Time Score Level Easy Expert Best Pause Settings Share 2048 12:45 100% www.example.org Play online Custom Hint 3BV: 41 Ops Flags'.split(
    ' ',
  );

/** Top, then clockwise, then the middle. */
const SEGMENTS = ['M2 1H9', 'M10 2V9', 'M10 11V18', 'M2 19H9', 'M1 11V18', 'M1 2V9', 'M2 10H9'];
const LIT = [
  '012345',
  '12',
  '01346',
  '01236',
  '1256',
  '02356',
  '023456',
  '012',
  '0123456',
  '012356',
];

function box(context, colour, x, y, width, height, radius = 0) {
  context.fillStyle = css(colour);
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fill();
}

function writeLine(context, font, text, x, y, size, colour) {
  if (!font) return;
  Object.assign(context, { font: `${size}px "${font}"`, fillStyle: css(colour) });
  context.fillText(text, x, y);
}

export function drawPage(context, dice, fonts, page) {
  const { width, height } = context.canvas;
  box(context, page, 0, 0, width, height);
  if (dice.chance(0.2)) {
    const gradient = context.createLinearGradient(0, 0, dice.range(0, width), height);
    for (const at of [0, 0.5, 1]) gradient.addColorStop(at, css(dice.near(page, 40)));
    fill(context, gradient, `M0 0H${width}V${height}H0Z`);
  }
  for (let left = dice.whole(9); left > 0; left--) {
    const [x, y] = [dice.range(-50, width), dice.range(-20, height)];
    const [size, font] = [dice.range(10, 24), fonts.length > 0 && dice.pick(fonts)];
    const kind = dice.pick(['words', 'words', 'table', 'buttons', 'bar', 'photo']);
    const ground = kind === 'words' ? page : dice.colour();
    const ink = dice.against(ground);
    const rows = {
      words: 1 + dice.whole(10),
      table: 3 + dice.whole(12),
      buttons: 1,
      bar: 1,
      photo: 0,
    }[kind];
    const step = size * dice.range(3.5, 6);
    if (kind === 'bar') box(context, ground, 0, y, width, 1.6 * size);
    if (kind === 'photo') drawBlots(context, dice, x, y, 10 * size);
    for (let at = 0; at < 4 * rows; at++) {
      const [cellX, cellY] = [x + (at % 4) * step, y + (at >> 2) * 1.6 * size];
      if (kind === 'table') box(context, ground, cellX, cellY, step - 1, 1.6 * size - 1);
      if (kind === 'buttons') box(context, ground, cellX, cellY, 0.9 * step, 1.6 * size, size / 3);
      const indent = kind === 'words' ? dice.range(0, size) : 3;
      writeLine(context, font, dice.pick(WORDS), cellX + indent, cellY + 1.15 * size, size, ink);
    }
  }
}

function drawBlots(context, dice, x, y, reach) {
  const hue = dice.colour();
  for (let left = 60; left > 0; left--) {
    const [dx, dy, width, height] = [1, 1, 0.3, 0.3].map((most) => dice.range(0.02, most) * reach);
    box(context, dice.near(hue, 50), x + dx, y + dy, width, height, reach);
  }
}

/** The window that holds the board, with its frame. */
export function drawWindow(context, dice, { x, y, width, height }, cell, colour, line) {
  const [pad, head] = [dice.range(0.3, 1.5) * cell, dice.range(2.6, 4) * cell];
  box(
    context,
    colour,
    x - pad,
    y - head,
    width + 2 * pad,
    height + head + pad,
    dice.pick([0, pad / 2]),
  );
  const frame = dice.weighted({ none: 4, line: 4, sunken: 3, mat: 2 });
  const rim = Math.ceil(cell * dice.range(0.02, frame === 'line' ? 0.1 : 0.3));
  const around = [x - rim, y - rim, width + 2 * rim, height + 2 * rim];
  if (frame === 'none') return;
  box(context, frame === 'mat' ? dice.pick([line, dice.colour()]) : line, ...around);
  if (frame === 'sunken') box(context, lighten(colour, 70), x, y, width + rim, height + rim);
}

/** Draws the mine counter and the clock above the board. Gives whether a counter could be drawn. */
export function drawCounters(context, dice, fonts, board, cell, ground, { mines, flags }) {
  const kind = dice.weighted({
    lamps: 4,
    share: fonts.length && 2,
    plain: fonts.length && 3,
    none: 1,
  });
  const [size, seconds] = [Math.max(11, cell * dice.range(0.5, 1)), dice.whole(400)];
  const y = board.y - cell * dice.range(0.7, 1);
  if (kind === 'none' || board.width < 7 * cell) return false;
  if (kind === 'lamps') {
    const [unit, unlit] = [(cell * dice.range(1, 1.4)) / 20, dice.pick([0, 50, 90])];
    drawLamps(context, mines - flags, board.x + cell / 3, y - 20 * unit, unit, unlit);
    drawLamps(context, seconds, board.x + board.width - 44 * unit, y - 20 * unit, unit, unlit);
    context.save();
    context.transform(
      20 * unit,
      0,
      0,
      20 * unit,
      board.x + board.width / 2 - 10 * unit,
      y - 20 * unit,
    );
    GROUNDS.raised(dice)(context, ground);
    box(context, [255, 255, 0], 0.15, 0.15, 0.7, 0.7, 1);
    context.restore();
    return true;
  }
  const [font, ink] = [dice.pick(fonts), dice.against(ground, 100)];
  const count = kind === 'share' ? `${flags}${dice.pick(['/', ' / '])}${mines}` : mines - flags;
  const clock = `0${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
  writeLine(context, font, `${dice.pick(['Mines: ', ''])}${count}`, board.x, y, size, ink);
  writeLine(context, font, clock, board.x + board.width - 3 * size, y, size, ink);
  return true;
}

function drawLamps(context, number, x, y, unit, unlit) {
  const text = number < 0 ? `-${`${-number}`.padStart(2, '0')}` : `${number}`.padStart(3, '0');
  context.save();
  context.transform(unit, 0, 0, unit, x, y);
  box(context, [0, 0, 0], -2, -2, 41, 24);
  for (const digit of text) {
    for (const [at, segment] of SEGMENTS.entries())
      stroke(context, [(LIT[digit] ?? '6').includes(at) ? 255 : unlit, 0, 0], 2.6, segment);
    context.translate(13, 0);
  }
  context.restore();
}

export function drawPointer(context, dice, x, y) {
  const arrow = 'M0 0V16L4 12.5L7 19L9.5 18L6.5 11.5H11.5Z';
  const [body, edge] = dice
    .pick([
      [255, 0],
      [0, 255],
    ])
    .map((level) => [level, level, level]);
  context.save();
  context.translate(x, y);
  fill(context, body, arrow);
  stroke(context, edge, 1, arrow);
  context.restore();
}
