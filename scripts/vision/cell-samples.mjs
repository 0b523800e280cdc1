// Labelled patches, for the network that names a cell.

import { TILE_CHARACTERS } from '../../dist/node/engine/position.js';
import { cutPatch, normalise } from '../../dist/node/vision/patch.js';
import { diceOf } from './dice.mjs';
import { FONTS } from './lettering.mjs';
import { jumbledRows, playedRows } from './positions.mjs';
import { renderScreenshot } from './screenshot.mjs';

const OUTSIDE = TILE_CHARACTERS.length;
const MISPLACED = OUTSIDE + 1;

/** Gives `[label, input]` for some cells of one screenshot, and for some boxes that are no cell. */
export async function cellSamples(seed) {
  const dice = diceOf(`cells ${seed}`);
  const isJumbled = dice.chance(0.6);
  const deal = (own) => (isJumbled ? jumbledRows : playedRows)(own, [7, 5]);
  const { pixels, rows, grid } = await renderScreenshot(seed, {
    fonts: FONTS.training,
    deal,
    margin: 3,
  });
  const samples = [];
  const add = (label, column, row, across = 1, down = across) => {
    const slip = () => dice.range(-1, 1) * dice.pick([0.03, 0.06, 0.13]);
    const zoom = 1 + slip() / 3;
    const [width, height] = [grid.cellWidth * across * zoom, grid.cellHeight * down * zoom];
    const x = grid.x + (column + 0.5 + slip()) * grid.cellWidth - width / 2;
    const y = grid.y + (row + 0.5 + slip()) * grid.cellHeight - height / 2;
    const isInPicture =
      Math.min(x, y, pixels.width - x - width, pixels.height - y - height) > -width / 5;
    if (isInPicture) samples.push([label, normalise(cutPatch(pixels, { x, y, width, height }))]);
  };
  const anyCell = () => [dice.whole(7), dice.whole(5)];

  for (let left = isJumbled ? 20 : 10; left > 0; left--) {
    const [x, y] = anyCell();
    add(TILE_CHARACTERS.indexOf(rows[y][x]), x, y);
  }
  for (let left = 5; left > 0; left--) {
    const [[x, y], out] = [anyCell(), dice.pick([1, 1, 1, 2, 3])];
    add(
      OUTSIDE,
      ...dice.pick([
        [x, -out],
        [x, -out],
        [x, 4 + out],
        [-out, y],
        [6 + out, y],
      ]),
    );
  }
  for (let left = 3; left > 0; left--) {
    const [x, y] = [1 + dice.whole(4), 1 + dice.whole(2)];
    const [half, any, zoom] = [
      dice.range(0.3, 0.7),
      dice.pick([0, 0.5]),
      dice.pick([0.5, 0.5, 2, 2, 1.5, 3, 0.33]),
    ];
    const wrongly = [
      [x + half, y + any],
      [x + any, y + half],
      [x + dice.whole(4) / 4, y + dice.whole(4) / 4, zoom],
      [x + any, y + dice.pick([0, 0.5]), zoom],
    ];
    add(MISPLACED, ...dice.pick(wrongly));
  }
  return samples;
}
