// No look means "covered" in every program, so each picture has to teach it: some blanks must be
// covered for the numbers beside them to have their mines, and open ones have the numbers' ground.

import { clamp, neighbours } from '../engine/grid.ts';
import { isOpen, Tile } from '../engine/position.ts';
import { median, sample } from '../engine/samples.ts';
import { type Side, withUnseen } from '../engine/sides.ts';
import { conflictsOf } from './conflicts.ts';
import { type Group, groupOf, type Scene } from './groups.ts';
import { difference } from './patch.ts';
import type { Sight } from './sight.ts';

/** In levels of colour: the most that blanks of one kind differ by where they touch. */
const SAME_REGION = 10;
/** A difference that compression and scaling alone can make, and one that is plain to see. */
const NOISE = 4;
const PLAIN = 12;
/** Each number beside a covered patch would likely have a mine in it. */
const SURPRISE_A_NUMBER = 0.4;
const MOST_SURPRISE = 9;
const MOST_TESTED = 10;

/** `tiles` has the numbers and marks, with every blank covered. */
export function blankGroupsOf(scene: Scene, tiles: Uint8Array, cut: readonly Side[]): Group[] {
  const countConflicts = (tried: Uint8Array): number => conflictsOf(scene, tried, cut).length;
  const regions = regionsOf(scene).sort((a, b) => b.length - a.length);
  const conflicts = countConflicts(tiles);
  const breaksIfOpen = (cells: number[]): boolean => {
    const opened = tiles.slice();
    for (const index of cells) opened[index] = 0;
    return countConflicts(opened) > conflicts;
  };
  const needed = regions.filter(
    (cells, at) =>
      isNeeded(scene, cells, tiles, cut) ||
      (conflicts === 0 && at < MOST_TESTED && breaksIfOpen(cells)),
  );

  const sightsOf = (cells: readonly number[], most: number): Sight[] =>
    sample(cells, most).map((index) => scene.sights[index]);
  const numbers = sightsOf(
    [...tiles.keys()].filter((index) => isOpen(tiles[index])),
    60,
  );
  const covered = sightsOf(needed.flat(), 80);
  const distance = (cells: number[], models: Sight[], part: 'rim' | 'thumbnail'): number =>
    models.length === 0
      ? PLAIN
      : NOISE +
        median(
          sightsOf(cells, 7).map((sight) =>
            Math.min(...models.map((model) => difference(sight[part], model[part]))),
          ),
        );
  const fromNumbers = regions.map((cells) => distance(cells, numbers, 'rim'));

  return regions.map((cells, at) => {
    const costs = [...groupOf(scene, cells).costs];
    const fromCovered =
      covered.length > 0 ? distance(cells, covered, 'rim') : Math.max(...fromNumbers) / 2;
    const byNetwork = 0.6 * clamp(costs[0] - costs[Tile.Covered], -5, 5);
    const byGround = clamp(2 * Math.log(fromNumbers[at] / fromCovered), -4, 2);
    const byCover = 2.5 * Math.log(PLAIN / distance(cells, covered, 'thumbnail'));
    const odds = byNetwork + byGround + byCover;
    costs[0] = Math.log(1 + Math.exp(odds));
    costs[Tile.Covered] = Math.log(1 + Math.exp(-odds));
    const beside = borderOf(scene, cells, tiles).length;
    const surprise = needed.includes(cells)
      ? 0
      : Math.min(MOST_SURPRISE, SURPRISE_A_NUMBER * beside);
    return { cells, costs, surprise, cover: Tile.Covered };
  });
}

/** A zero opens all its neighbours, so a patch of blanks is all open or all covered. */
function regionsOf(scene: Scene): number[][] {
  const { sights } = scene;
  const free = new Set([...sights.keys()].filter((index) => sights[index].isBlank));
  const regions: number[][] = [];
  for (const start of free) {
    const region = [start];
    free.delete(start);
    for (const index of region) {
      const { thumbnail } = sights[index];
      for (const other of neighbours(scene, index)) {
        if (!free.has(other) || difference(thumbnail, sights[other].thumbnail) > SAME_REGION)
          continue;
        free.delete(other);
        region.push(other);
      }
    }
    regions.push(region);
  }
  return regions;
}

/** The numbers and marks around a region. */
function borderOf(scene: Scene, cells: readonly number[], tiles: Uint8Array): number[] {
  const around = new Set(cells.flatMap((index) => neighbours(scene, index)));
  return [...around].filter((index) => tiles[index] !== Tile.Covered);
}

/** Whether a fair share of what borders a region is a flag, or a number that would lack mines. */
function isNeeded(
  scene: Scene,
  cells: readonly number[],
  tiles: Uint8Array,
  cut: readonly Side[],
): boolean {
  const others = withUnseen({ ...scene, tiles }, cut);
  for (const index of cells) others.tiles[others.inner[index]] = 0;
  const border = borderOf(scene, cells, tiles);
  const room = (index: number): number =>
    neighbours(others, others.inner[index]).filter((other) => !isOpen(others.tiles[other])).length;
  const needs = border.filter((index) => tiles[index] > Tile.Covered || tiles[index] > room(index));
  return needs.length > 0.2 * border.length;
}
