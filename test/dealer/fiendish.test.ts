import { describe, expect, test } from 'vitest';
import { deal } from '../../dist/node/index.js';
import { hasShared } from '../support/shared.ts';
import { fieldOf, hardMomentsOf } from './independent.ts';

const fiendish = (level, seed = 'a', start?, onProgress?) =>
  deal({ level, rule: 'no-guess', grade: 'fiendish', seed, start }, onProgress);

describe.skipIf(!hasShared)('by the independent counter', () => {
  test.each([
    ['expert', 6, 16],
    ['evil', 6, 2],
    ['intermediate', 4, 6],
    ['beginner', 2, 6],
  ])('%s has %i hard moments, spread through the game', (level, least, boards) => {
    for (let number = 0; number < boards; number++) {
      const { layout, start, grade } = fiendish(
        level,
        `${number}`,
        number % 2 ? { x: 0, y: 0 } : undefined,
      );
      const first = start.y * layout.width + start.x;
      const field = fieldOf(layout, [first]);
      expect([grade, field.view[first], field.mines]).toEqual(['fiendish', 0, layout.mines]);
      const toOpen = field.left;
      const { solvable, hard, left } = hardMomentsOf(field);
      expect(solvable).toBe(true);
      expect(hard).toBeGreaterThanOrEqual(least);
      const safe = layout.width * layout.height - layout.mines;
      const marks = [toOpen, ...left, 0];
      const runs = marks.slice(1).map((mark, at) => marks[at] - mark);
      expect(Math.max(...runs)).toBeLessThanOrEqual(Math.ceil((1.6 * safe) / least));
    }
  });
});

test('a seed gives the same board, and the search reports its progress', () => {
  const spent = [];
  const { layout } = fiendish('expert', 'b', undefined, (share) => spent.push(share));
  expect(fiendish('expert', 'b').layout).toEqual(layout);
  expect(spent.length).toBeGreaterThan(0);
});

test.each([
  ['5x5/5', 'takes from 64 to 2500 cells'],
  ['100x100/2000', 'choose the expert size'],
  ['100x3/60', 'no side under 6'],
  ['30x16/5', '96 mines would work'],
  ['30x16/400', '96 mines would work'],
])('%s is refused with no search', (level, message) => {
  const spent = [];
  expect(() => fiendish(level, 'a', undefined, (share) => spent.push(share))).toThrow(message);
  expect(spent).toEqual([]);
});

test('the count that a refusal suggests does work', () => {
  expect(fiendish('30x16/96').layout.mines).toBe(96);
});
