import { expect, test } from 'vitest';
import { winInterval } from '../../src/play/win-rate.ts';

test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [1, 29, 0.0061, 0.1718],
  [0, 20, 0, 0.1611],
])('%i wins of %i give an interval of %f to %f', (wins, games, low, high) => {
  expect(winInterval({ games, wins })).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test('the interval reaches exactly 0 with no win, and exactly 1 with no loss', () => {
  expect(winInterval({ games: 7, wins: 0 })[0]).toBe(0);
  expect(winInterval({ games: 7, wins: 7 })[1]).toBe(1);
  expect(winInterval({ games: 0, wins: 0 })).toEqual([0, 1]);
});
