import fc from 'fast-check';
import { seededRandom } from '../../src/dealer/random.ts';
import { neighbours } from '../../src/engine/grid.ts';
import { isOpen, Tile } from '../../src/engine/position.ts';

export const indicesOf = (list, wanted) => [...list.keys()].filter((at) => wanted(list[at], at));

/** A layout's position, with the safe cells that `opens` picks open. Zeros do not flood. */
export function positionOf(size, isMine, opens) {
  const tiles = Uint8Array.from(isMine, (mine, at) =>
    !mine && opens(at) ? neighbours(size, at).filter((next) => isMine[next]).length : Tile.Covered,
  );
  return { ...size, mines: isMine.filter(Boolean).length, tiles };
}

/** A random layout with random cells open. Both shares are percentages. */
export function scatter(seed, width, height, mineShare, openShare) {
  const random = seededRandom(String(seed));
  const isMine = Array.from(
    { length: width * height },
    (_, at) => at > 0 && random(100) < mineShare,
  );
  return { isMine, position: positionOf({ width, height }, isMine, () => random(100) < openShare) };
}

const between = (min, max) => fc.integer({ min, max });

/** Positions that some layout fits, with few enough cells to try every layout and set of clues. */
export const smallGames = fc
  .noBias(fc.tuple(fc.nat(), between(1, 7), between(1, 4), between(10, 60), between(30, 90)))
  .map((shape) => scatter(...shape))
  .filter(({ position: { tiles } }) => {
    const open = tiles.filter(isOpen).length;
    return open <= 9 && tiles.length - open <= 12;
  });

/** The same, after slips in a number or the mine count, and with marks on covered cells. */
export const alteredPositions = fc
  .noBias(fc.tuple(smallGames, fc.nat(), between(-2, 2), between(0, 2)))
  .map(([{ position }, seed, extraMines, slips]) => {
    const random = seededRandom(String(seed));
    const tiles = position.tiles.map((tile) => (isOpen(tile) ? tile : Tile.Covered + random(6)));
    for (let slip = 0; slip < slips; slip++) {
      const at = random(tiles.length);
      if (isOpen(tiles[at])) tiles[at] = Math.abs(Math.min(7, tiles[at]) + 2 * random(2) - 1);
    }
    const mines = Math.max(0, Math.min(tiles.length - 1, position.mines + extraMines));
    return { ...position, mines, tiles };
  });

const bitCount = (bits) => (bits === 0 ? 0 : 1 + bitCount(bits & (bits - 1)));

export const bitsOf = (all, some) =>
  all.reduce((bits, item, at) => (some.includes(item) ? bits | (1 << at) : bits), 0);

/** Every way to fill the covered cells: `mines` has a bit for each of them, `met` for each clue. */
export function enumerate(position) {
  const { tiles } = position;
  const clues = indicesOf(tiles, isOpen);
  const covered = indicesOf(tiles, (tile) => !isOpen(tile));
  const around = clues.map((clue) => bitsOf(covered, neighbours(position, clue)));
  const fillings = Array.from({ length: 2 ** covered.length }, (_, mines) => ({
    mines,
    count: bitCount(mines),
    met: clues.reduce(
      (bits, clue, at) => (bitCount(mines & around[at]) === tiles[clue] ? bits | (1 << at) : bits),
      0,
    ),
  }));
  const meetingAll = fillings.filter(({ met }) => met === 2 ** clues.length - 1);
  return { clues, covered, fillings, meetingAll };
}

/** The size of the smallest set of clues that none of some fillings meets, or Infinity. */
export function fewestToExclude(fillings, clueCount) {
  const mets = [...new Set<number>(fillings.map(({ met }) => met))];
  let fewest = Infinity;
  for (let set = 0; set < 2 ** clueCount; set++) {
    if (bitCount(set) < fewest && mets.every((met) => (met & set) !== set)) fewest = bitCount(set);
  }
  return fewest;
}
