// Grades by trying every filling of a clue or two. It shares no reasoning with the solver.

import { neighbours } from '../../src/engine/grid.ts';

/** Every way to choose some of the items. */
function choices(items: number[], count: number): number[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, at) =>
    choices(items.slice(at + 1), count - 1).map((rest) => [item, ...rest]),
  );
}

/** Every layout of a level that leaves some cells clear. */
export function everyLayout(level, clear: number[]) {
  const cells = Array.from({ length: level.width * level.height }, (_, index) => index);
  const free = cells.filter((index) => !clear.includes(index));
  return choices(free, level.mines).map((mines) => ({
    ...level,
    isMine: Uint8Array.from(cells, (index) => Number(mines.includes(index))),
  }));
}

/** `easy` or `medium`, or undefined if two clues at a time do not clear the layout. */
export function naiveGrade(layout, start: number): string | undefined {
  const { isMine } = layout;
  const known = new Set([start]);
  let grade = 'easy';
  for (;;) {
    const open = [...known].filter((index) => !isMine[index]);
    if (open.length === isMine.length - layout.mines) return grade;
    const clues = open
      .map((index) => neighbours(layout, index).filter((next) => !known.has(next)))
      .filter((cells) => cells.length > 0);
    let found = clues.flatMap((clue) => decidedBy([clue], isMine));
    if (found.length === 0) {
      grade = 'medium';
      found = clues.flatMap((clue, at) =>
        clues
          .slice(at + 1)
          .filter((other) => other.some((cell) => clue.includes(cell)))
          .flatMap((other) => decidedBy([clue, other], isMine)),
      );
    }
    if (found.length === 0) return undefined;
    for (const cell of found) known.add(cell);
  }
}

/** The cells on which all fillings that meet the clues agree. A clue is its unknown cells. */
function decidedBy(clues: number[][], isMine: Uint8Array): number[] {
  const cells = [...new Set(clues.flat())];
  const doubtful = new Set<number>();
  for (let filling = 0; filling < 2 ** cells.length; filling++) {
    const change = (cell: number) => ((filling >> cells.indexOf(cell)) & 1) - isMine[cell];
    if (clues.some((clue) => clue.reduce((sum, cell) => sum + change(cell), 0) !== 0)) continue;
    for (const cell of cells) if (change(cell) !== 0) doubtful.add(cell);
  }
  return cells.filter((cell) => !doubtful.has(cell));
}
