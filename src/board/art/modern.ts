import { isOpen, Tile } from '../../engine/position.ts';
import { type Art, CELL_UNITS, DIGITS, type Face, Sprite } from './art.ts';
import { drawFeatures } from './classic.ts';
import { drawStartMark, RAISED } from './classic-tiles.ts';
import { DARK, FORCED, LIGHT, type Palette } from './palettes.ts';
import { Pen } from './pen.ts';

export const modern = { light: modernArt(LIGHT), dark: modernArt(DARK), forced: modernArt(FORCED) };

function modernArt(palette: Palette): Art {
  return {
    sprite: (context, scale, sprite) => drawSprite(new Pen(context, scale), palette, sprite),
    face: (context, scale, face) => drawFace(new Pen(context, scale), palette, face),
    digit: (context, scale, character) => {
      const { width, height } = DIGITS;
      const shown = character === '-' ? '−' : character;
      const pen = new Pen(context, scale);
      // A browser that darkens pages changes what is behind a canvas, but not the canvas.
      pen.fillPixels(palette.well, 0, 0, pen.pixels(width), pen.pixels(height));
      write(pen, palette.ink, shown, { size: 18, x: width / 2, y: height / 2 });
    },
    overviewColour: (sprite) => overviewColour(palette, sprite),
  };
}

function drawSprite(pen: Pen, palette: Palette, sprite: number): void {
  const side = pen.pixels(CELL_UNITS);
  const onCovered = palette === FORCED ? palette.flag : palette.ink;
  const glyph = { size: 11.5, x: 8, y: 8 };
  pen.fillPixels(palette.ground, 0, 0, side, side);
  if (RAISED.includes(sprite)) {
    drawPlate(pen, palette.coveredEdge, 0);
    drawPlate(pen, palette.covered, pen.pixels(1));
  } else {
    drawPlate(pen, sprite === Tile.Exploded ? palette.danger : palette.open, 0);
  }

  if (sprite > 0 && isOpen(sprite)) write(pen, palette.numbers[sprite - 1], `${sprite}`, glyph);
  else if (sprite === Tile.Flag) drawFlag(pen, palette.flag, onCovered);
  else if (sprite === Tile.Question) write(pen, onCovered, '?', glyph);
  else if (sprite === Sprite.PressedQuestion) write(pen, palette.ink, '?', glyph);
  else if (sprite === Sprite.Start) drawStartMark(pen, palette.start);
  else if (sprite === Tile.Mine) drawMine(pen, palette.ink, palette.open);
  else if (sprite === Tile.Exploded) drawMine(pen, palette.onDanger, palette.danger);
  else if (sprite === Tile.WrongFlag) {
    drawFlag(pen, palette.coveredEdge, palette.coveredEdge);
    pen.line(palette.danger, 1.4, 'M3.5 3.5l9 9m0-9l-9 9');
  }
}

function drawPlate(pen: Pen, colour: string, lift: number): void {
  const { context } = pen;
  const gap = pen.pixels(0.9);
  const inset = Math.floor(gap / 2);
  const side = pen.pixels(CELL_UNITS) - gap;
  context.beginPath();
  context.roundRect(inset, inset, side, side - lift, 2.4 * pen.scale);
  context.fillStyle = colour;
  context.fill();
}

function drawFlag(pen: Pen, cloth: string, pole: string): void {
  pen.fill(cloth, 'M5.6 3l7 2.9-7 2.9z');
  pen.line(pole, 1.2, 'M5.4 3.2v8.8');
}

function drawMine(pen: Pen, colour: string, glint: string): void {
  pen.line(colour, 1.2, 'M8 3v10M3 8h10M4.5 4.5l7 7m0-7l-7 7');
  pen.disc(colour, 8, 8, 3.6);
  pen.disc(glint, 6.8, 6.8, 0.9);
}

function drawFace(pen: Pen, palette: Palette, face: Face): void {
  const growth = face === 'pressed' ? 1.2 : 1.35;
  const shift = 13 * pen.scale * (1 - growth);
  pen.context.transform(growth, 0, 0, growth, shift, shift);
  pen.disc(palette.head, 13, 13, 8.7);
  drawFeatures(pen, face, palette.onHead);
}

/** Centres on the height of a digit, which fonts place differently within the line. */
function write(
  { context, scale }: Pen,
  colour: string,
  character: string,
  { size, x, y }: { size: number; x: number; y: number },
): void {
  context.font = `700 ${size * scale}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.fillStyle = colour;
  const digitHeight = context.measureText('0').actualBoundingBoxAscent;
  context.fillText(character, x * scale, Math.round(y * scale + digitHeight / 2));
}

function overviewColour(palette: Palette, sprite: number): string {
  if (isOpen(sprite)) return palette.open;
  if (sprite === Tile.Flag) return palette.flag;
  if (sprite === Tile.Mine) return palette.ink;
  return sprite === Tile.Exploded || sprite === Tile.WrongFlag ? palette.danger : palette.covered;
}
