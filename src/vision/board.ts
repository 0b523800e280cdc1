import { type Area, cellsOf, type Side } from '../engine/sides.ts';
import { cutSides } from './cut-off.ts';
import type { Scene } from './groups.ts';
import { type Naming, nameCells } from './rules.ts';
import type { Sights } from './sight.ts';

export interface Board extends Naming {
  readonly sights: Sights;
  readonly area: Area;
  readonly scene: Scene;
  readonly cut: readonly Side[];
  /** The cells of each last line that may be one too many, or have another beyond it. */
  readonly unsureEnds: readonly number[];
}

export function readCells(sights: Sights, area: Area): Board {
  const { width, height } = area;
  const scene = { width, height, sights: cellsOf(area).map((cell) => sights.at(cell)) };
  const cut = cutSides(sights, area);
  return { sights, area, scene, cut, unsureEnds: [], ...nameCells(scene, cut) };
}
