import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { spare } from '../../src/dealer/fair.ts';
import { cellAt } from '../../src/engine/grid.ts';
import { createLayout, minesAround } from '../../src/engine/layout.ts';
import { parseLevel } from '../../src/engine/level.ts';
import { isOpen } from '../../src/engine/position.ts';
import { packLog, unpackLog } from '../../src/formats/packed-log.ts';
import { parsePosition } from '../../src/formats/position-text.ts';
import { Game } from '../../src/play/game.ts';
import { RefereedGame } from '../../src/play/referee.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { bestMove } from '../../src/solver/best-move.ts';
import { indicesOf, positionOf, scatter, smallGames } from '../solver/brute-force.ts';
import { layoutOf, play, shown } from '../support/games.ts';
import { LARGEST_DEVIATION, unevennessOf } from './chi-square.ts';
import { everyLayout } from './naive-grader.ts';

const fairGame = (rows, script) =>
  play(new RefereedGame({ layout: layoutOf(rows), rule: 'fair', seed: 'a' }), script);

const fits = (layout, { tiles, mines }) =>
  layout.isMine.filter(Boolean).length === mines &&
  tiles.every(
    (tile, at) => !isOpen(tile) || (!layout.isMine[at] && minesAround(layout, at) === tile),
  );

function fitting(position) {
  const { width, height, mines, tiles } = position;
  const layouts = everyLayout({ width, height, mines }, indicesOf(tiles, isOpen));
  return layouts.filter((layout) => fits(layout, position));
}

test('a fatal move is spared exactly when no cell is safe and it could have been', () => {
  const check = ({ isMine, position }) => {
    const layouts = fitting(position);
    const canBe = (at, mine) => layouts.some((layout) => layout.isMine[at] === mine);
    const hasSafeCell = position.tiles.some((tile, at) => !isOpen(tile) && !canBe(at, 1));
    const layout = createLayout(position, Uint8Array.from(isMine));
    for (const cell of indicesOf(isMine, Boolean)) {
      const spared = spare({ position, layout, cells: [cell], seed: 'a' });
      const survives = spared && fits(spared, position) && !spared.isMine[cell];
      expect(survives).toBe((!hasSafeCell && canBe(cell, 0)) || undefined);
    }
  };
  fc.assert(fc.property(smallGames, check), { seed: 1, numRuns: 300 });
});

test.each([
  ['two regions and an interior', '13x1/4\n#1#1####1#1##', 12],
  ['groups of cells', '6x3/4\n######\n#2#1##\n######', 0],
  ['three regions', '16x1/6\n#1#1##1#1##1####', 15],
])('the new layout is uniform among those that fit: %s', (_, text, cell) => {
  const position = parsePosition(text);
  const layouts = fitting(position);
  const layout = layouts.find(({ isMine }) => isMine[cell]);
  const allowed = layouts
    .filter(({ isMine }) => !isMine[cell])
    .map(({ isMine }) => isMine.join(''));
  const draw = (seed) => spare({ position, layout, cells: [cell], seed }).isMine.join('');
  expect(unevennessOf(allowed, 30, draw)).toBeLessThan(LARGEST_DEVIATION);
});

test('a position too tangled to count still spares the player', () => {
  const size = { width: 41, height: 41 };
  const isClue = (at) => (at % 41) % 2 === 1 && Math.floor(at / 41) % 2 === 1;
  const isMine = scatter(1, 41, 41, 45, 0).isMine.map((mine, at) => mine && !isClue(at));
  const position = positionOf(size, isMine, isClue);
  // A zero would prove cells safe.
  position.tiles = positionOf(size, isMine, (at) => isClue(at) && position.tiles[at] % 8 > 1).tiles;
  const { exact, mineChance } = analyse(position);
  expect(exact).toBe(false);
  const cell = isMine.findIndex((mine, at) => mine && at > 840 && mineChance[at] < 1);
  const layout = createLayout(size, Uint8Array.from(isMine));
  const spared = spare({ position, layout, cells: [cell], seed: 'a' });
  expect([spared.isMine[cell], fits(spared, position)]).toEqual([0, true]);
});

describe('in a game', () => {
  test('a forced guess survives, and the numbers and the mine count still hold', () => {
    const game = fairGame('..*....*', 'open B1, open D1');
    expect(game.apply({ kind: 'open', x: 2, y: 0, time: 0 })).toMatchObject({ spared: true });
    expect(shown(game)).toBe('#101####');
    expect(game.layout).toEqual(layoutOf('*...*...'));
  });

  test('a guess keeps its risk while a cell is provably safe, even under a flag', () => {
    expect(fairGame('.*...*.*', 'open A1, mark C1, open D1, open F1').status).toBe('lost');
    expect(fairGame('.*..*...', 'open A1, open C1, mark D1, open E1').status).toBe('lost');
  });

  test('a provable mine goes off', () => {
    expect(fairGame('.*..*', 'open A1, open B1').status).toBe('lost');
  });

  test('a chord is spared if all its cells can be safe together', () => {
    const game = fairGame('*../.../...', 'open B2, mark C3, chord B2');
    expect([game.status, game.layout]).toEqual(['won', layoutOf('.../.../..*')]);
  });

  test('a chord that no layout survives is lost', () => {
    const chord = (flag) =>
      fairGame('.**./..../..../...*', `open B2, open C2, mark A1, mark ${flag}, chord B2`).status;
    expect(chord('B3')).toBe('playing');
    // Two mines in column A would need two more in column D, and there are only three.
    expect(chord('A3')).toBe('lost');
  });

  test('undo keeps the new layout, and the log replays with no solver', () => {
    const game = fairGame('..*....*', 'open B1, open D1, open C1, undo');
    expect(shown(game)).toBe('#1#1####');
    play(game, 'open C1');
    const copy = new Game(game.setup, game.log);
    expect([shown(copy), copy.layout]).toEqual(['#101####', layoutOf('*...*...')]);
  });

  test('the best move never loses, and the seed settles every new layout', () => {
    const playOut = (seed) => {
      const game = new RefereedGame({ level: parseLevel('9x9/25'), rule: 'fair', seed });
      for (let move = cellAt(game.position, 0); !game.isOver; ) {
        game.apply({ kind: 'open', x: move.x, y: move.y, time: 0 });
        if (!game.isOver) move = bestMove(game.position);
      }
      return game;
    };
    const games = ['a', 'b', 'c', 'd', 'e', 'f'].map(playOut);
    expect(games.flatMap(({ log }) => log.filter((input) => 'layout' in input))).not.toEqual([]);
    for (const game of games) {
      expect(game.status).toBe('won');
      expect(new Game(game.setup, game.log).position).toEqual(game.position);
      expect(playOut(game.setup.seed).layout).toEqual(game.layout);
    }
  });
});

test('on a large board a ruling holds only the few mines that moved, and plays back', () => {
  const game = new RefereedGame({
    level: { width: 60, height: 60, mines: 1000 },
    rule: 'fair',
    seed: 'a',
  });
  while (game.log.filter(({ kind }) => kind === 'ruling').length < 12) {
    game.apply({ kind: 'open', ...bestMove(game.position, { rule: 'fair' }), time: 0 });
  }
  const moved = game.log.flatMap((input) => (input.kind === 'ruling' ? input.moved.length : []));
  expect(Math.max(...moved)).toBeLessThan(200);
  expect(game.layout.isMine.filter(Boolean)).toHaveLength(1000);
  const again = new RefereedGame(game.setup, unpackLog(packLog(game.log)));
  expect([again.status, again.layout, again.position]).toEqual([
    'playing',
    game.layout,
    game.position,
  ]);
  const isWrong = (tile, index) => tile <= 8 && tile !== minesAround(game.layout, index);
  expect(game.position.tiles.some(isWrong)).toBe(false);
});
