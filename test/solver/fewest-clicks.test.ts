import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { survey } from '../../src/engine/bbbv.ts';
import { createLayout } from '../../src/engine/layout.ts';
import { deal, fewestClicks, measureLayout } from '../../src/index.ts';
import { Game } from '../../src/play/game.ts';
import { greedyChords } from '../../src/solver/clicks/greedy.ts';
import { Groups, isNumber } from '../../src/solver/clicks/groups.ts';
import { routeFor } from '../../src/solver/clicks/route.ts';
import { sweep } from '../../src/solver/clicks/sweep.ts';
import { improveByWindows } from '../../src/solver/clicks/windows.ts';
import { layoutOf, refusal } from '../support/games.ts';
import { hasShared, sharedPath } from '../support/shared.ts';
import { shortestGame } from './shortest-game.ts';

const layoutsOf = (level, count) =>
  Array.from({ length: count }, (_, seed) => deal({ level, seed, rule: 'safe' }).layout);
const surveyed = (layout) => ({ ...layout, ...survey(layout) });

function expectWin(layout, route) {
  const game = new Game({ layout });
  const useless = route.filter(({ kind, x, y }) => {
    const effect = game.apply({ kind: kind === 'flag' ? 'mark' : kind, x, y, time: 0 });
    return kind === 'flag' ? !effect : !effect?.opened;
  });
  expect([game.status, useless]).toEqual(['won', []]);
}

function transposed({ width, height, isMine }) {
  const turned = isMine.map(
    (_, cell) => isMine[(cell % height) * width + Math.floor(cell / height)],
  );
  return createLayout({ width: height, height: width }, turned);
}

test.each([
  ['beginner', 50],
  ['intermediate', 10],
  ['expert', 4],
  ['30x16/170', 1],
  ['1x1/0', 1],
  ['200x200/0', 1],
  ['60x60/3590', 1],
  ['1x300/60', 2],
  ['500x3/300', 1],
])('a route on %s wins with no useless move, and is within ZiNi', (level, count) => {
  for (const layout of layoutsOf(level, count)) {
    const { clicks, bbbv, route } = fewestClicks(layout);
    const figures = measureLayout(layout);
    expectWin(layout, route);
    expect([clicks, bbbv]).toEqual([route.length, figures.bbbv]);
    expect(clicks).toBeLessThanOrEqual(figures.zini);
  }
});

test.each(['3x3/1', '4x4/2', '4x4/4', '5x4/3', '6x3/3', '9x2/3', '12x1/3', '4x4/9'])(
  'on %s the count is that of an exhaustive search over moves',
  (level) => {
    for (const layout of layoutsOf(level, 25)) {
      expect(fewestClicks(layout)).toMatchObject({ clicks: shortestGame(layout), isProven: true });
    }
  },
);

test('a proven count is the same for a board on its side, which is swept in another order', () => {
  for (const layout of layoutsOf('14x14/38', 20)) {
    const { clicks, isProven } = fewestClicks(layout);
    expect(isProven).toBe(true);
    expect(fewestClicks(transposed(layout))).toMatchObject({ clicks, isProven });
  }
});

test('a sweep that runs out of budget claims no proof, and its chords still win', () => {
  const board = surveyed(layoutsOf('expert', 1)[0]);
  const numbers = [...board.roles.keys()].filter((cell) => isNumber(board.roles[cell]));
  const swept = sweep(board, numbers, new Groups(board), 0);
  expect(swept?.isExact).toBe(false);
  expectWin(board, routeFor(board, swept?.chords ?? []));
});

test.each(['beginner', 'expert', '12x20/25', '12x12/60'])(
  'on %s the greedy chords are within ZiNi',
  (level) => {
    for (const board of layoutsOf(level, 60).map(surveyed)) {
      const route = routeFor(board, greedyChords(board));
      expect(route.length).toBeLessThanOrEqual(measureLayout(board).zini);
    }
  },
);

test('windows add no click to a proven minimum', () => {
  for (const board of layoutsOf('intermediate', 10).map(surveyed)) {
    const { clicks, route } = fewestClicks(board);
    const chords = route.filter(({ kind }) => kind === 'chord').map(({ x, y }) => y * 16 + x);
    expect(routeFor(board, improveByWindows(board, chords))).toHaveLength(clicks);
  }
});

test('a board too large to sweep is improved by windows, and is not proven', () => {
  const [layout] = layoutsOf('42x42/350', 1);
  const { clicks, isProven, route } = fewestClicks(layout);
  expectWin(layout, route);
  expect(isProven).toBe(false);
  expect(clicks).toBeLessThan(0.98 * measureLayout(layout).zini);
});

test('a layout always gets the same route, whatever came before', () => {
  const layouts = layoutsOf('expert', 2);
  const first = layouts.map((layout) => fewestClicks(layout));
  expect(layouts.map((layout) => fewestClicks(layout))).toEqual(first);
});

test('the mouse mostly moves to a cell nearby', () => {
  const { route } = fewestClicks(layoutsOf('expert', 1)[0]);
  const hops = route.slice(1).map(({ x, y }, at) => Math.hypot(x - route[at].x, y - route[at].y));
  expect(hops.reduce((sum, hop) => sum + hop) / hops.length).toBeLessThan(2.5);
});

test('the library refuses what is not a layout', () => {
  const layout = { ...layoutOf('*../...'), mines: 2 };
  expect(refusal(() => fewestClicks(layout))).toMatchObject({
    code: 'bad-argument',
    name: 'layout.mines',
  });
});

describe.skipIf(!hasShared)("beside LlamaSweeper's DeepChain", () => {
  test('no board of the first five takes more clicks', () => {
    const boards = JSON.parse(readFileSync(sharedPath('reference', 'fewest-clicks.json'), 'utf8'));
    for (const { layout, deepChain } of boards.slice(0, 5)) {
      expect(fewestClicks(layoutOf(layout.join('/'))).clicks).toBeLessThanOrEqual(deepChain);
    }
  });
});
