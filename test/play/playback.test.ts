import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Game } from '../../src/play/game.ts';
import { MOUSE_KINDS, MOVE_KINDS } from '../../src/play/input.ts';
import { Playback } from '../../src/play/playback.ts';
import { RefereedGame } from '../../src/play/referee.ts';
import { gameA, gameOn, play, shown } from '../support/games.ts';

const stateOf = (game) => {
  const { status, minesLeft, score, undos, clicks, pressed } = game;
  return { rows: shown(game), status, minesLeft, score, undos, clicks, pressed };
};

test('wound to any input, in any order, it reads as the game did', () => {
  const coordinate = fc.integer({ min: -4, max: 23 }).map((quarters) => quarters / 4);
  const kind = fc.constantFrom(...MOUSE_KINDS, ...MOVE_KINDS, 'undo', 'marks-on');
  const actions = fc.array(fc.record({ kind, x: coordinate, y: coordinate }), { size: 'medium' });
  const rule = fc.constantFrom('safe', 'fair');
  const property = fc.property(actions, rule, fc.array(fc.nat()), (script, chosen, seeks) => {
    const level = { width: 5, height: 5, mines: 5 };
    const game = new RefereedGame({ level, rule: chosen, seed: 'a' });
    script.forEach((action, at) => {
      game.apply({ ...action, time: 10 * at });
    });
    const playback = new Playback(game.recording);
    for (const seek of seeks) {
      const place = seek % (game.log.length + 1);
      const then = new Game(game.setup, game.log.slice(0, place));
      playback.seekPlace(place);
      expect(stateOf(playback)).toEqual(stateOf(then));
      expect(playback.elapsed()).toBe(then.elapsed());
    }
  });
  fc.assert(property, { seed: 1 });
});

test('it is wound by time and by move, and stops at both ends', () => {
  const playback = new Playback(play(play(gameA(), 'mark A1', 1000), 'open B1', 3000).recording);
  playback.seekTime(2999);
  expect([shown(playback), playback.elapsed(), playback.solvedBbbv]).toEqual([
    'F##10/12110/00000',
    2999,
    1,
  ]);
  playback.seekTime(1e9);
  expect(playback).toMatchObject({ status: 'won', timeMs: 3000, isAtEnd: true });
  playback.seekMove(1);
  expect(shown(playback)).toBe('###10/12110/00000');
  playback.seekMove(-1);
  expect(playback).toMatchObject({ status: 'ready', place: 0 });
});

test('a file whose times go back, or start anywhere, still plays in order from 0', () => {
  const game = play(gameOn('*.*../...../.....'), 'open C3', -500);
  const { timeline } = new Playback(play(play(game, 'mark A1', 400), 'mark C1', 100).recording);
  expect([1, 2, 3].map((place) => timeline.timeAt(place))).toEqual([0, 900, 900]);
});

test('the pointer glides between close samples, and is gone while off the board', () => {
  const game = gameA();
  for (const [x, time] of [
    [1, 1000],
    [2, 1040],
    [-1, 2000],
  ]) {
    game.apply({ kind: 'move', x, y: 1, time });
  }
  const { timeline } = new Playback(game.recording);
  const trail = (time) => timeline.trailAt(timeline.placeAt(time), time, 500).map(({ x }) => x);
  expect(trail(1020)).toEqual([1.5, 1, 2.5]);
  expect(trail(1900)).toEqual([2, 2]);
  expect(trail(2000)).toEqual([]);
});

describe('playing on', () => {
  test('from a loss goes back a move, with no button held', () => {
    const lost = play(play(gameA(), 'mark A1', 700), 'left-down C1, left-up C1', 900);
    const playback = new Playback(lost.recording);
    playback.seekPlace(Infinity);
    const { game, timeMs } = playback.branch();
    expect([shown(game), game.pressed, timeMs]).toEqual(['F##10/12110/00000', undefined, 700]);
    expect(play(game, 'open B1', 1000)).toMatchObject({ status: 'won', losses: 0 });
  });

  test('from the start keeps the mines that were dealt', () => {
    const dealt = play(new Game({ seed: 'a' }), 'open E5');
    const { game } = new Playback(dealt.recording).branch();
    expect(game).toMatchObject({ status: 'ready', layout: dealt.layout, start: { x: 4, y: 4 } });
  });
});
