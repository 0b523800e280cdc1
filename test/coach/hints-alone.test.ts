import { expect, test } from 'vitest';
// The built library, which runs several times as fast as the source does under the test runner.
import { Game, hint, parseLevel } from '../../dist/node/index.js';
import { faultsOf } from './checker.ts';

const BOARDS_A_TEST = 100;

/** One player in ten sets no flags, so that every hint has to prove its mines again. */
function clearByHints(seed: number) {
  const game = new Game({ level: parseLevel('expert'), rule: 'no-guess', seed: `hints ${seed}` });
  const { position } = game;
  const flagged = [];
  let near = { x: seed % 30, y: seed % 16 };
  game.apply({ kind: 'open', ...near, time: 0 });
  while (!game.isOver) {
    const { kind, cell, steps } = hint(position, { near });
    const last = steps.at(-1);
    const faults = faultsOf(position, steps, flagged);
    if (
      kind !== 'safe' ||
      faults.length > 0 ||
      !last.cells.some(({ x, y }) => x === cell.x && y === cell.y)
    ) {
      return `${kind} on board ${seed}: ${faults.join(' ')}`;
    }
    for (const { cells, are } of seed % 10 === 0 ? [last] : steps) {
      for (const each of cells)
        game.apply({ kind: are === 'safe' ? 'open' : 'mark', ...each, time: 0 });
      if (are === 'mines') flagged.push(...cells.map(({ x, y }) => y * position.width + x));
    }
    near = cell;
  }
  return game.status;
}

test.each(Array.from({ length: 10 }, (_, batch) => batch * BOARDS_A_TEST))(
  'checked hints alone clear 100 no-guess Expert boards, from board %i',
  (first) => {
    for (let seed = first; seed < first + BOARDS_A_TEST; seed++)
      expect(clearByHints(seed)).toBe('won');
  },
);
