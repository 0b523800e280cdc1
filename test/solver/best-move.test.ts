import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { neighbours } from '../../src/engine/grid.ts';
import { analyse, bestMove, Game, parseLevel, parsePosition } from '../../src/index.ts';
import { Bot, gameSeed } from '../../src/play/bot.ts';

const COVERED = 9;
const MINE = -1;

/** What every cell would show, in each layout that fits a position. */
function fittingLayouts(position) {
  const { tiles, mines } = position;
  const covered = [...tiles.keys()].filter((index) => tiles[index] === COVERED);
  const subsets = (cells, size) =>
    size === 0
      ? [[]]
      : cells.flatMap((cell, at) =>
          subsets(cells.slice(at + 1), size - 1).map((rest) => [cell, ...rest]),
        );
  return subsets(covered, mines)
    .map((chosen) =>
      [...tiles.keys()].map((index) =>
        chosen.includes(index)
          ? MINE
          : neighbours(position, index).filter((next) => chosen.includes(next)).length,
      ),
    )
    .filter((shown) => tiles.every((tile, index) => tile === COVERED || tile === shown[index]));
}

/** On how many layouts perfect play wins, by trying every cell at every turn. */
function winsAfter(layouts, cell, known = new Map()) {
  const parts = new Map();
  for (const shown of layouts.filter((each) => each[cell] !== MINE)) {
    parts.set(shown[cell], [...(parts.get(shown[cell]) ?? []), shown]);
  }
  return [...parts.values()].reduce((sum, part) => sum + mostWins(part, known), 0);
}

function mostWins(layouts, known = new Map()) {
  const key = layouts.join('|');
  if (!known.has(key)) {
    const telling = [...layouts[0].keys()].filter((cell) =>
      layouts.some((shown) => shown[cell] !== layouts[0][cell]),
    );
    known.set(key, Math.max(1, ...telling.map((cell) => winsAfter(layouts, cell, known))));
  }
  return known.get(key);
}

test('in a small endgame, the move wins as often as perfect play', () => {
  let guesses = 0;
  fc.assert(
    fc.property(fc.constantFrom('4x3/3', '5x2/3', '3x3/3', '6x2/3'), fc.nat(), (level, seed) => {
      const game = new Game({ level: parseLevel(level), rule: 'safe', seed: `${seed}` });
      game.apply({ kind: 'open', x: 0, y: 0, time: 0 });
      while (!game.isOver) {
        const move = bestMove(game.position);
        const index = move.y * game.position.width + move.x;
        expect(move.mineChance).toBeCloseTo(analyse(game.position).mineChance[index], 12);
        if (move.mineChance > 0) {
          const layouts = fittingLayouts(game.position);
          expect(winsAfter(layouts, index)).toBe(mostWins(layouts));
          guesses++;
        }
        game.apply({ kind: 'open', ...move, time: 0 });
      }
    }),
    { seed: 4, numRuns: 60 },
  );
  expect(guesses).toBeGreaterThan(50);
});

describe('on a board too large to search', () => {
  const withSea = (mines, rows) =>
    parsePosition(
      `30x${rows.length}/${mines}\n${rows.map((row) => row.padEnd(30, '#')).join('\n')}`,
    );

  test('a 50/50 that nothing can settle is taken at once, though other cells are safer', () => {
    const position = withSea(14, ['##', '14', '03', '02']);
    const { mineChance } = analyse(position);
    const move = bestMove(position);
    expect(Math.min(...mineChance.filter((chance) => chance > 0))).toBeLessThan(0.2);
    expect(move).toMatchObject({ y: 0, mineChance: 0.5 });
    expect(move.x).toBeLessThan(2);
  });

  test('after a 1 in one corner, the guess is the nearest other corner', () => {
    const position = withSea(99, ['1', ...Array.from({ length: 15 }, () => '')]);
    expect(bestMove(position)).toMatchObject({ x: 0, y: 15 });
  });
});

test('the first move suits the rule, and there is none when only mines are left', () => {
  const { position } = new Game({ level: parseLevel('expert') });
  expect(bestMove(position)).toMatchObject({ x: 0, y: 0 });
  expect(bestMove(position, { rule: 'opening' })).toMatchObject({ x: 3, y: 3 });
  expect(bestMove(parsePosition('2x1/1\n1#'))).toBeUndefined();
});

test('the bot makes the guesses of bestMove, on the boards that a game deals', () => {
  const run = { level: parseLevel('expert'), rule: 'safe', seed: 'same' };
  const bot = new Bot(run);
  for (let number = 0; number < 25; number++) {
    const game = new Game({ ...run, seed: gameSeed(run.seed, number) });
    const chances = [];
    while (!game.isOver) {
      const move = bestMove(game.position);
      if (game.status === 'playing' && move.mineChance > 0) chances.push(move.mineChance);
      game.apply({ kind: 'open', ...move, time: 0 });
    }
    const { won, guesses } = bot.play(number);
    expect(won).toBe(game.status === 'won');
    expect(guesses.map(({ mineChance }) => mineChance)).toEqual(chances);
  }
});

test('under fair and no-guess the bot never loses', () => {
  for (const rule of ['fair', 'no-guess']) {
    const bot = new Bot({ level: parseLevel('9x9/20'), rule, seed: 'sure' });
    expect(Array.from({ length: 40 }, (_, number) => bot.play(number).won)).not.toContain(false);
  }
});
