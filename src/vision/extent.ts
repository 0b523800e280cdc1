// Finds which cells of a grid are the board, by growing a rectangle one line at a time.

import { type Cell, clamp } from '../engine/grid.ts';
import { mean, sample } from '../engine/samples.ts';
import {
  type Area,
  cellsOf,
  depthOf,
  edgeOf,
  OUTWARDS,
  SIDES,
  type Side,
  stretch,
} from '../engine/sides.ts';
import { difference } from './patch.ts';
import type { Sight, Sights } from './sight.ts';

/** Blank cells that differ by this much are as likely to be of two kinds as of one. */
const ALIKE = 9;
const UNLIKE = 30;
const MOST_COMPARED = 150;
const MOST_CELLS = 20_000;

export function findExtent(sights: Sights, start: Area): Area {
  let area = start;
  // A line that was taken on the evidence of two or three cells can prove wrong at its full length.
  for (let round = 0; round < 2; round++) {
    area = grow(sights, area);
    for (const side of SIDES) area = trim(sights, area, side);
  }
  return area;
}

function grow(sights: Sights, start: Area): Area {
  let area = start;
  while (area.width * area.height < MOST_CELLS) {
    const evidence = SIDES.map((side) => evidenceFor(sights, area, side));
    const best = Math.max(...evidence);
    if (best <= 0) break;
    // Taking every side that is nearly as good keeps the lines long, and so their evidence sound.
    for (const side of SIDES.filter((_, at) => evidence[at] > 0.6 * best))
      area = stretch(area, side, 1);
  }
  return area;
}

function trim(sights: Sights, start: Area, side: Side): Area {
  let area = withoutPage(sights, start, side);
  while (depthOf(area, side) > 2 && evidenceFor(sights, stretch(area, side, -1), side) < 0)
    area = stretch(area, side, -1);
  return area;
}

/** Once a line of plain page is taken, the next ones match it. No blank between two numbers does. */
function withoutPage(sights: Sights, start: Area, side: Side): Area {
  if (!mayBePage(sights, edgeOf(start, side))) return start;
  const isMarked = (cell: Cell): boolean => contains(start, cell) && !sights.at(cell).isBlank;
  const isEnclosed = ({ x, y }: Cell): boolean =>
    [
      [-1, -2, -3],
      [1, 2, 3],
    ].every((steps) =>
      steps.some((step) => isMarked({ x: x + step, y }) || isMarked({ x, y: y + step })),
    );
  const enclosed = cellsOf(start).filter((cell) => sights.at(cell).isBlank && isEnclosed(cell));
  const models = sample(enclosed, 60).map((cell) => sights.at(cell).thumbnail);
  const isStrange = ({ isBlank, thumbnail }: Sight): boolean =>
    isBlank && models.every((model) => difference(model, thumbnail, UNLIKE) > UNLIKE);
  let area = start;
  while (
    models.length > 10 &&
    depthOf(area, side) > 2 &&
    cellsOf(edgeOf(area, side)).every((cell) => isStrange(sights.at(cell)))
  )
    area = stretch(area, side, -1);
  return area;
}

export function mayBePage(sights: Sights, line: Area): boolean {
  const seen = cellsOf(line).map((cell) => sights.at(cell));
  return seen.every(({ isBlank }) => isBlank) && mean(seen.map(({ belonging }) => belonging)) < 2.2;
}

/** Above 0 if the next line on that side looks like more of the same board. */
export function evidenceFor(sights: Sights, area: Area, side: Side): number {
  const line = cellsOf(edgeOf(stretch(area, side, 1), side));
  if (!sights.isInPicture(line[0])) return -Infinity;
  const out = OUTWARDS[side];
  const blanksAt = (cells: Cell[]): Sight[] =>
    cells
      .filter((cell) => contains(area, cell))
      .map((cell) => sights.at(cell))
      .filter(({ isBlank }) => isBlank);
  let others: Sight[] | undefined;
  return mean(
    line.map(({ x, y }) => {
      const sight = sights.at({ x, y });
      if (!sight.isBlank) return sight.belonging;
      const behind = (steps: number, aside: number): Cell => ({
        x: x - steps * out.x + aside * out.y,
        y: y - steps * out.y + aside * out.x,
      });
      // Two blanks that touch are both covered or both open, so they should look alike.
      const touching = blanksAt([behind(1, -1), behind(1, 0), behind(1, 1)]);
      if (touching.length > 0)
        return evidenceBy(sight, [...touching, ...blanksAt([behind(2, 0)])], -4);
      others ??= blanksAt(sample(cellsOf(area), MOST_COMPARED));
      return evidenceBy(sight, others, -1);
    }),
  );
}

function evidenceBy(sight: Sight, models: readonly Sight[], worst: number): number {
  if (models.length === 0) return sight.belonging;
  const differences = models.map(({ thumbnail }) =>
    difference(thumbnail, sight.thumbnail, 5 * ALIKE),
  );
  const least = Math.min(...differences);
  const likeness = clamp(3 * Math.log(ALIKE / (least + 1)), worst, 1.5);
  // If the network is wary of a look that the board is known to have, it is wrong about this one too.
  const wariness = likeness > 0 ? Math.min(0, models[differences.indexOf(least)].belonging) : 0;
  return clamp(sight.belonging - wariness + likeness, -4, 4);
}

function contains(area: Area, { x, y }: Cell): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}
