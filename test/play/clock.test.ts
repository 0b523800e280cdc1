import { describe, expect, test } from 'vitest';
import { displayedSeconds } from '../../src/play/view.ts';
import { gameA, gameB, gameOn, play, refusal, shown } from '../support/games.ts';

const STOPWATCH = { mode: 'stopwatch' };
const COUNTDOWN = { mode: 'countdown', seconds: 120 };

describe('game time', () => {
  test('runs from the first opening to the end', () => {
    const game = play(gameOn('*.*../...../.....'), 'left-down C3', 1000);
    play(game, 'left-up C3', 2000);
    expect(game.elapsed(7000)).toBe(5000);
    play(game, 'open B1', 1_202_000);
    expect([game.status, game.elapsed(9_000_000)]).toEqual(['won', 1_200_000]);
  });

  test('goes on when a loss is undone', () => {
    const game = play(gameA(), 'open A1', 1000);
    expect(game.elapsed(3000)).toBe(1000);
    expect(play(game, 'undo', 2000).elapsed(3000)).toBe(3000);
  });
});

describe('a countdown', () => {
  test('waits for the first opening', () => {
    const game = play(gameOn('*..', { clock: COUNTDOWN }), 'mark A1');
    expect(play(game, 'wait', 500_000).status).toBe('ready');
  });

  test('can be won in its last millisecond, which scores every cell', () => {
    const game = play(gameA({ clock: COUNTDOWN }), 'open B1', 119_999);
    expect([game.status, game.score]).toEqual(['won', 15]);
  });

  test.each(['wait', 'open B1', 'undo'])('that has run out is lost for good at: %s', (late) => {
    const game = play(gameA({ clock: COUNTDOWN }), `${late}, undo`, 120_000);
    expect([game.status, game.timedOut, shown(game)]).toEqual(['lost', true, '*#*10/12110/00000']);
  });

  test('lasts no longer for being noticed late', () => {
    const game = gameA({ clock: COUNTDOWN });
    expect(game.apply({ kind: 'wait', time: 130_000 })?.kind).toBe('time-up');
    expect(game.elapsed()).toBe(120_000);
  });

  test('counts flags only once time is up: 1 for a right one, -1 for a wrong one', () => {
    const game = play(gameA({ clock: COUNTDOWN }), 'mark A1, mark B1, mark C1');
    expect(game.score).toBe(12);
    expect(play(game, 'wait', 120_000).score).toBe(13);
  });

  test('counts flags when a mine goes off, and can score below zero', () => {
    const game = play(gameB({ clock: COUNTDOWN }), 'mark B1, mark C1, mark A2, open A1');
    expect([game.timedOut, game.score]).toEqual([false, -2]);
  });

  test.each([0, -5, 1.5, 10_000, Number.NaN])('of %d seconds is refused', (seconds) => {
    const start = () => gameA({ clock: { mode: 'countdown', seconds } });
    expect(refusal(start)).toMatchObject({ code: 'bad-duration', value: seconds });
  });
});

test.each([
  [STOPWATCH, false, 0, 0],
  [STOPWATCH, true, 0, 1],
  [STOPWATCH, true, 999, 1],
  [STOPWATCH, true, 1000, 2],
  [STOPWATCH, true, 1_200_000, 999],
  [COUNTDOWN, false, 0, 120],
  [COUNTDOWN, true, 999, 120],
  [COUNTDOWN, true, 119_999, 1],
  [COUNTDOWN, true, 120_000, 0],
  [{ mode: 'untimed' }, true, 5000, undefined],
])('%j, started: %s, after %i ms shows %s', (clock, started, elapsedMs, seconds) => {
  expect(
    displayedSeconds({ setup: { clock }, status: started ? 'playing' : 'ready' }, elapsedMs),
  ).toBe(seconds);
});
