import { type Cell, cellAt, indexAt, NO_CELL } from '../../engine/grid.ts';
import { isOpen } from '../../engine/position.ts';
import type { TwoClues } from './inferences.ts';
import type { Clue, MarkedPosition } from './marked-position.ts';

export type PatternName = '1-1' | '1-2' | '1-2-1' | '1-2-2-1';

export interface Pattern {
  readonly name: PatternName;
  /** Its numbers are higher than the name's, by the mines that they already touch. */
  readonly reduced: boolean;
  readonly clues: readonly Clue[];
}

/** The named pattern that two clues side by side make, alone or with the next ones along their wall. */
export function patternOf(
  marked: MarkedPosition,
  { greater, lesser }: TwoClues,
): Pattern | undefined {
  const { position } = marked;
  const from = cellAt(position, lesser.at);
  const to = cellAt(position, greater.at);
  const step = { x: to.x - from.x, y: to.y - from.y };
  if (Math.abs(step.x) + Math.abs(step.y) !== 1 || lesser.need !== 1) return undefined;

  const row = [lesser, greater];
  for (const distance of [2, 3]) {
    const at = indexAt(position, { x: from.x + distance * step.x, y: from.y + distance * step.y });
    if (at === NO_CELL || !isOpen(position.tiles[at])) break;
    row.push(marked.clue(at));
  }
  for (const name of ['1-2-2-1', '1-2-1', '1-2', '1-1'] as const) {
    const clues = row.slice(0, name.split('-').length);
    const fits = clues.map(({ need }) => need).join('-') === name;
    if (!fits || (clues.length > 2 && !faceOneWall(marked, clues, step))) continue;
    return { name, reduced: clues.some(({ number, need }) => number !== need), clues };
  }
  return undefined;
}

function faceOneWall({ position }: MarkedPosition, clues: readonly Clue[], step: Cell): boolean {
  const lineOf = (cell: number): number => cellAt(position, cell)[step.x === 0 ? 'x' : 'y'];
  return new Set(clues.flatMap(({ unknown }) => unknown.map(lineOf))).size === 1;
}
