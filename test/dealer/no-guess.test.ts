import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deal } from '../../src/dealer/deal.ts';
import { Grader } from '../../src/dealer/grader.ts';
import { uniformAttempts } from '../../src/dealer/rarity.ts';
import { openingAt } from '../../src/dealer/scatter.ts';
import { hasWalledPair } from '../../src/dealer/walled-pair.ts';
import { bbbv } from '../../src/engine/bbbv.ts';
import { indexAt, parseCell } from '../../src/engine/grid.ts';
import { minesAround } from '../../src/engine/layout.ts';
import { parseLevel } from '../../src/engine/level.ts';
import { layoutRows } from '../../src/formats/layout-text.ts';
import { Game as UnrefereedGame } from '../../src/play/game.ts';
import { RefereedGame } from '../../src/play/referee.ts';
import { layoutOf, play, refusal, shown } from '../support/games.ts';
import { hasShared, sharedPath } from '../support/shared.ts';
import { LARGEST_DEVIATION, unevennessOf } from './chi-square.ts';
import { everyLayout, naiveGrade } from './naive-grader.ts';

const oracle =
  hasShared && (await import(pathToFileURL(sharedPath('reference', 'oracle.mjs')).href));

function request(name, cell, grade?, seed = 'a') {
  const level = parseLevel(name);
  return { level, rule: 'no-guess' as const, grade, seed, start: parseCell(cell, level) };
}

const rowsOf = (layout) => layoutRows(layout).join('/');

/** Undefined if the layout needs a guess. */
function trueGrade(layout, start) {
  const field = new oracle.Field(layout.width, layout.height, Array.from(layout.isMine, Boolean));
  field.open(start);
  return oracle.clearsByLogic(field) ? (naiveGrade(layout, start) ?? 'hard') : undefined;
}

function expectSound(asked) {
  const { layout, grade, method } = deal(asked);
  const start = indexAt(layout, asked.start);
  expect(layout.isMine.filter(Boolean)).toHaveLength(asked.level.mines);
  expect(layout.isMine[start] + minesAround(layout, start)).toBe(0);
  expect(grade).toBeDefined();
  expect(grade).toBe(trueGrade(layout, start));
  expect(grade).toBe(asked.grade ?? grade);
  return method;
}

describe.skipIf(!hasShared)('against the oracle and a naive grader', () => {
  test.each([
    ['1x1/0', 'A1', undefined, 'uniform'],
    ['9x9/0', 'I9', 'easy', 'uniform'],
    ['3x1/1', 'A1', undefined, 'uniform'],
    ['12x1/2', 'F1', undefined, 'uniform'],
    ['1x20/1', 'A20', 'hard', 'uniform'],
    ['10x2/4', 'A2', undefined, 'uniform'],
    ['5x5/16', 'C3', undefined, 'uniform'],
    ['beginner', 'A1', 'hard', 'uniform'],
    ['intermediate', 'P8', 'medium', 'uniform'],
    ['expert', 'AD16', undefined, 'uniform'],
    ['expert', 'A1', 'easy', 'uniform'],
    ['evil', 'A20', undefined, 'uniform'],
    ['9x15/55', 'B2', undefined, 'repaired'],
    ['60x4/50', 'A1', undefined, 'repaired'],
    ['30x16/170', 'A1', 'easy', 'repaired'],
    ['30x16/170', 'P1', 'medium', 'repaired'],
    ['30x16/170', 'P9', 'hard', 'repaired'],
    ['30x16/200', 'AD1', undefined, 'repaired'],
    ['30x16/280', 'P9', undefined, 'repaired'],
    ['50x50/650', 'A25', undefined, 'repaired'],
  ])('%s from %s, grade %s, is %s and sound', (name, cell, grade, method) => {
    for (const seed of ['a', 'b'])
      expect(expectSound(request(name, cell, grade, seed))).toBe(method);
  });

  test('so is a board of any size, density, grade and start', () => {
    const side = fc.integer({ min: 6, max: 16 });
    const percent = fc.integer({ min: 12, max: 38 });
    const grades = fc.constantFrom(undefined, 'easy', 'medium', 'hard');
    const shapes = fc.noBias(fc.tuple(side, side, percent, grades, fc.nat(), fc.nat()));
    const check = ([width, height, share, grade, x, y]) => {
      const level = { width, height, mines: Math.round((width * height * share) / 100) };
      const start = { x: x % width, y: y % height };
      expectSound({ level, rule: 'no-guess', grade, seed: `${x}`, start });
    };
    fc.assert(fc.property(shapes, check), { seed: 1, numRuns: 80 });
  });

  test.each([
    ['4x4/4', 'A1'],
    ['5x3/5', 'A2'],
    ['7x2/4', 'B1'],
    ['9x1/3', 'D1'],
  ])(
    'every layout of %s from %s is graded rightly, and screened only if unsolvable',
    (name, cell) => {
      const { level, start } = request(name, cell);
      const opening = openingAt(level, start);
      const grader = new Grader(level, opening);
      const layouts = everyLayout(level, opening);
      const grades = layouts.map((layout) => trueGrade(layout, opening[0]));
      expect(layouts.map((layout) => grader.grade(layout, 'hard'))).toEqual(grades);
      expect(new Set(grades.filter((_, at) => hasWalledPair(layouts[at])))).toEqual(
        new Set([undefined]),
      );
    },
  );

  test.each([undefined, 'easy', 'medium', 'hard'])('grade %s is uniform', (grade) => {
    const asked = request('4x4/3', 'A1', grade);
    const allowed = everyLayout(asked.level, [0, 1, 4, 5]).filter((layout) => {
      const found = trueGrade(layout, 0);
      return found && found === (grade ?? found);
    });
    const draw = (seed) => rowsOf(deal({ ...asked, seed }).layout);
    expect(unevennessOf(allowed.map(rowsOf), 15, draw)).toBeLessThan(LARGEST_DEVIATION);
  });
});

test.each([
  ['...*/....', undefined],
  ['..*./..*.', 'hard'],
])('%s from A1 has the grade %s', (rows, grade) => {
  const layout = layoutOf(rows);
  expect(new Grader(layout, [0, 1, 4, 5]).grade(layout, 'hard')).toBe(grade);
});

test('a uniform board is the same in every release', () => {
  const pinned = (...asked: [string, string, string?]) => rowsOf(deal(request(...asked)).layout);
  expect(pinned('beginner', 'E5')).toMatchInlineSnapshot(
    `".*...**../........./*......../........./.......*./........./....*..../*.*....../...**...."`,
  );
  expect(pinned('beginner', 'A1', 'hard')).toMatchInlineSnapshot(
    `"........./......*../........./.*......*/.......*./...*...**/........./**......./.*......."`,
  );
  expect(pinned('8x6/13', 'A3', 'easy')).toMatchInlineSnapshot(
    `"*****.../..*.*.*./......*./......**/......../.*....*."`,
  );
  expect(pinned('expert', 'A1').slice(0, 61)).toMatchInlineSnapshot(
    `"...*......*.....****....*...../....*......*.*.***.........*.."`,
  );
});

test.each([4, 6, 9])('named levels are retried from an opening of %i cells', (size) => {
  for (const name of ['beginner', 'intermediate', 'expert', 'evil']) {
    expect(uniformAttempts(parseLevel(name), size)).toBeGreaterThan(8000);
  }
  expect(uniformAttempts(parseLevel('expert'), size, 'easy')).toBeGreaterThan(30_000);
});

test('dense repaired boards are as rich as random ones, with no pile on the border', () => {
  const layouts = Array.from(
    { length: 30 },
    (_, seed) => deal(request('30x16/200', 'P9', undefined, `${seed}`)).layout,
  );
  const mean = (measure) => layouts.reduce((sum, layout) => sum + measure(layout), 0) / 30;
  const onBorder = (mine, at) => mine && (at < 30 || at >= 450 || (at + 1) % 30 < 2);
  // Random boards have a 3BV of 244, and 37.4 mines on the border.
  expect(mean(bbbv)).toBeGreaterThan(230);
  expect(mean(({ isMine }) => isMine.filter(onBorder).length)).toBeLessThan(40);
});

describe('a refusal', () => {
  test.each([
    ['5x5/20', 'C3', undefined, 16, 16],
    ['2x2/1', 'A1', undefined, 0, 0],
    ['9x9/0', 'E5', 'hard', 1, 3],
    ['30x16/400', 'P9', undefined, 260, 340],
  ])('of %s from %s, grade %s, names a near count that works', (name, cell, grade, least, most) => {
    const asked = request(name, cell, grade);
    const { code, workable } = refusal(() => deal(asked));
    expect(code).toBe('no-guess-refused');
    expect(workable).toBeGreaterThanOrEqual(least);
    expect(workable).toBeLessThanOrEqual(most);
    for (const seed of ['a', 'b', 'c']) {
      const level = { ...asked.level, mines: workable };
      expect(deal({ ...asked, level, seed }).layout.mines).toBe(workable);
    }
  });

  test('names no count if none would work', () => {
    expect(refusal(() => deal(request('2x2/0', 'A1', 'hard'))).workable).toBeUndefined();
  });

  test('spends no budget when the opening cannot fit', () => {
    const progress: number[] = [];
    refusal(() => deal(request('5x5/20', 'C3'), (spent) => progress.push(spent)));
    expect(progress).toEqual([]);
    expect(refusal(() => parseLevel('19x10/846')).code).toBe('bad-mine-count');
  });

  test('leaves a game ready for another first cell, and its log replays', () => {
    const game = new RefereedGame({ level: parseLevel('3x3/5'), rule: 'no-guess' });
    expect(refusal(() => play(game, 'open B2')).code).toBe('no-guess-refused');
    expect([game.status, game.layout, game.start]).toEqual(['ready', undefined, undefined]);
    expect(play(game, 'open A1').start).toEqual({ x: 0, y: 0 });
    expect(shown(new UnrefereedGame(game.setup, game.log))).toBe('02F/25F/FFF');
  });
});

test('a long deal is cancelled by throwing from its progress', () => {
  const cancel = (spent) => {
    if (spent >= 0.02) throw new Error('cancelled');
  };
  expect(() => deal(request('30x16/400', 'P9'), cancel)).toThrow('cancelled');
});
