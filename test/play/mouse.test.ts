import { describe, expect, test } from 'vitest';
import { cellAt, cellName } from '../../src/engine/grid.ts';
import { gameA, gameB, play, shown } from '../support/games.ts';

const UNTOUCHED_A = '###10/12110/00000';

function sunken(game) {
  return game.pressed?.map((index) => cellName(cellAt(game.position, index))).join(' ');
}

/** Every way to interleave the queues that keeps each one's own order. */
function interleavings(queues) {
  if (queues.every((queue) => queue.length === 0)) return [[]];
  return queues.flatMap(([first, ...rest], at) =>
    first ? interleavings(queues.with(at, rest)).map((tail) => [first, ...tail]) : [],
  );
}

describe('the left button', () => {
  test('sinks the cell under the pointer, and opens the one that it is released on', () => {
    const game = play(gameA(), 'left-down A1');
    expect([sunken(game), shown(game)]).toEqual(['A1', UNTOUCHED_A]);
    expect(sunken(play(game, 'move B1'))).toBe('B1');
    expect(play(game, 'left-up B1').status).toBe('won');
  });

  test.each(['move outside', 'left-up outside', 'let-go outside, left-up A1'])(
    'opens nothing and leaves nothing sunken after: %s',
    (script) => {
      const game = play(gameA(), `left-down A1, ${script}`);
      expect([sunken(game), shown(game)]).toEqual([undefined, UNTOUCHED_A]);
    },
  );

  test('does not sink a flag', () => {
    expect(play(gameA(), 'mark A1, left-down A1').pressed).toEqual([]);
  });

  test('chords on a number only when it is set to', () => {
    const game = play(gameB(), 'mark A1, mark C3, left-down B2, left-up B2');
    expect(game.status).toBe('playing');
    expect(play(game, 'left-chord-on, left-down B2, left-up B2').status).toBe('won');
    expect(game.clicks).toEqual({ left: 2, right: 2, double: 1 });
  });
});

describe('the right button', () => {
  test('marks on the press: a flag, a question mark, then nothing', () => {
    const game = gameA({ marks: true });
    for (const mark of 'F?#') {
      expect(shown(play(game, 'right-down A1'))[0]).toBe(mark);
      expect(shown(play(game, 'right-up A1'))[0]).toBe(mark);
    }
  });

  test('marks nothing while the left is held, and cancels its click', () => {
    const game = play(gameA(), 'left-down A1, right-down A1, right-up A1, left-up A1');
    expect(shown(game)).toBe(UNTOUCHED_A);
  });
});

describe('a chord', () => {
  test.each([
    ['left-down C2, right-down C2', 'left-up C2'],
    ['left-down C2, right-down C2', 'right-up C2'],
    ['right-down C2, left-down C2', 'left-up C2'],
    ['right-down C2, left-down C2', 'right-up C2'],
    ['middle-down C2', 'middle-up C2'],
    ['shift-left-down C2', 'left-up C2'],
  ])('by %s sinks the covered neighbours, and fires at %s', (press, release) => {
    const game = play(gameA(), `mark C1, ${press}`);
    expect([game.status, sunken(game)]).toEqual(['playing', 'B1']);
    expect(play(game, release).status).toBe('won');
    expect(game.clicks).toEqual({ left: 1, right: 1, double: 1 });
  });

  test.each(['left-up B2, right-up A1', 'right-up B2, left-up A1'])(
    'fires once at %s',
    (script) => {
      const game = play(gameB(), `left-down B2, right-down B2, ${script}`);
      expect([shown(game), game.clicks.double]).toEqual(['###/#2#/###', 1]);
    },
  );

  test('can follow a flag with the right button still down: the 1.5 click', () => {
    const game = play(gameA(), 'right-down C1');
    expect(shown(game)).toBe('##F10/12110/00000');
    play(game, 'move C2, left-down C2, left-up C2, right-up C2');
    expect([game.status, game.clicks]).toEqual(['won', { left: 1, right: 1, double: 1 }]);
  });

  test('that lost and is undone leaves no button held', () => {
    const game = play(gameA(), 'right-down B1, left-down A2, left-up A2, right-up A2');
    expect(game.status).toBe('lost');
    expect(sunken(play(game, 'undo, left-down C1'))).toBe('C1');
  });
});

test('nothing stays sunken or held, in whatever order three buttons go down and up', () => {
  const buttons = ['left', 'middle', 'right'].map((name) => [`${name}-down B2`, `${name}-up B2`]);
  const orders = interleavings(buttons);
  expect(orders).toHaveLength(90);
  for (const order of orders) {
    const script = order.join(', ');
    const game = play(gameB(), script);
    expect(sunken(game), script).toBeUndefined();
    expect(shown(play(game, 'left-down B1, left-up B1')), script).toBe('#1#/#2#/###');
  }
});
