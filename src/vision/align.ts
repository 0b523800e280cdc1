// Where cells have no clear lines, their digits pull a measured grid aside. The network sees that.

import type { Cell } from '../engine/grid.ts';
import { mean } from '../engine/samples.ts';
import { MISPLACED, OUTSIDE, Sights } from './sight.ts';

/** In cells. */
const STEP = 0.12;
const MOST_STEPS = 3;
const GOOD_FIT = -0.05;

/** The grid whose cells the network is surest of. Of two that are about equal, the earlier. */
export function bestAligned(ways: readonly Sights[], cells: readonly Cell[]): Sights {
  const fits = ways.map((way, at) => fitOf(way, cells) + (at === 0 ? -GOOD_FIT : 0));
  return ways[fits.indexOf(Math.max(...fits))];
}

/** Slides a grid for as long as that makes its cells clearer. */
export function align(start: Sights, cells: readonly Cell[]): Sights {
  let sights = start;
  for (let step = 0; step < MOST_STEPS && fitOf(sights, cells) < GOOD_FIT; step++) {
    const { pixels, grid } = sights;
    const moved = (['x', 'y'] as const).flatMap((axis) =>
      [-STEP, STEP].map((by) => {
        const { origin, pitch } = grid[axis];
        return new Sights(pixels, { ...grid, [axis]: { origin: origin + by * pitch, pitch } });
      }),
    );
    const best = bestAligned([sights, ...moved], cells);
    if (best === sights) break;
    sights = best;
  }
  return sights;
}

function fitOf(sights: Sights, cells: readonly Cell[]): number {
  return mean(
    cells.map((cell) => {
      const { chances, isBlank } = sights.at(cell);
      const sure = isBlank ? 1 - chances[MISPLACED] : Math.max(...chances.subarray(0, OUTSIDE));
      return Math.log(0.001 + sure);
    }),
  );
}
