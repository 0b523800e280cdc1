import { describe, expect, test } from 'vitest';
import { createLayout } from '../../src/engine/layout.ts';
import { Game } from '../../src/play/game.ts';
import { gameA, gameB, gameOn, play, refusal, shown } from '../support/games.ts';

describe('opening', () => {
  test('one click floods a million cells', () => {
    const isMine = new Uint8Array(1_000_000).fill(1, -1);
    const game = new Game({ layout: createLayout({ width: 1000, height: 1000 }, isMine) });
    expect(game.apply({ kind: 'open', x: 0, y: 0, time: 0 })?.opened).toBe(999_999);
    expect(game.status).toBe('won');
  });

  test('a number does not flood', () => {
    expect(shown(play(gameOn('*.*../...../.....'), 'open D2'))).toBe('#####/###1#/#####');
  });

  test('a flood goes round a flag and leaves it', () => {
    const game = play(gameOn('....*./....*./....*.'), 'mark B2, open A1');
    expect([shown(game), game.minesLeft]).toEqual(['0002##/0F03##/0002##', 2]);
  });

  test('a question mark stops neither a flood nor a click', () => {
    const game = gameOn('....*./....*./....*.', { marks: true });
    play(game, 'mark B2, mark B2, mark F1, mark F1, open A1');
    expect(shown(game)).toBe('0002#?/0003##/0002##');
    expect(shown(play(game, 'open F1'))).toBe('0002#2/0003##/0002##');
  });

  test('a win by the first click takes no time, and flags the mines', () => {
    const game = play(gameOn('*****/*...*/*...*/*...*/*****'), 'open C3', 700);
    expect([game.status, game.elapsed(5000), game.minesLeft]).toEqual(['won', 0, 0]);
    expect(shown(game)).toBe('FFFFF/F535F/F303F/F535F/FFFFF');
  });

  test('a given layout is played as written, even under the first click', () => {
    expect(shown(play(gameOn('*.*'), 'open A1'))).toBe('X#*');
  });
});

describe('a crowded 5x5 board, opened in the middle', () => {
  const crowded = (mines) => new Game({ level: { width: 5, height: 5, mines }, seed: 'crowded' });

  test.each([
    [16, /0/, false],
    [17, /[1-8]/, true],
    [24, /8/, true],
  ])('with %i mines shows %s', (mines, middle, noRoomForOpening) => {
    const game = play(crowded(mines), 'open C3');
    expect(shown(game).split('/')[2][2]).toMatch(middle);
    expect(game.noRoomForOpening).toBe(noRoomForOpening);
  });

  test.each([25, 99])('with %i mines is refused', (value) => {
    expect(refusal(() => crowded(value))).toEqual({ code: 'bad-mine-count', value, cells: 25 });
  });
});

describe('flags', () => {
  test.each([
    'open A1',
    'left-down A1, left-up A1',
    'chord A1',
    'middle-down A1, middle-up A1',
    'shift-left-down A1, left-up A1',
    'left-down A1, right-down A1, right-up A1, left-up A1',
  ])('protect their cell from: %s', (script) => {
    expect(shown(play(gameA({ leftChords: true }), `mark A1, ${script}`))).toBe(
      'F##10/12110/00000',
    );
  });

  test('cannot be put on an open cell', () => {
    const game = gameA();
    for (let turn = 0; turn < 2; turn++) {
      expect([shown(play(game, 'mark B2')), game.minesLeft]).toEqual(['###10/12110/00000', 2]);
    }
  });

  test('do not win', () => {
    expect(play(gameA(), 'mark A1, mark C1').status).toBe('playing');
  });

  test('placed before the first opening stay, count, and start no clock', () => {
    const game = play(new Game({ seed: 'early flag' }), 'mark A1', 1000);
    expect([game.status, game.layout, game.elapsed(3000)]).toEqual(['ready', undefined, 0]);
    play(game, 'open I9', 4000);
    expect([shown(game)[0], game.minesLeft, game.elapsed(4500)]).toEqual(['F', 9, 500]);
  });

  test('take the counter below zero', () => {
    expect(play(gameA(), 'mark A1, mark B1, mark C1').minesLeft).toBe(-1);
    const game = new Game({ level: { width: 120, height: 1, mines: 10 } });
    for (let x = 0; x < 120; x++) game.apply({ kind: 'mark', x, y: 0, time: 0 });
    expect(game.minesLeft).toBe(-110);
  });
});

describe('a chord', () => {
  test('opens nothing with too few flags or too many', () => {
    const game = play(gameB(), 'mark A1, chord B2');
    expect(shown(game)).toBe('F##/#2#/###');
    expect(shown(play(game, 'mark B1, mark C1, chord B2'))).toBe('FFF/#2#/###');
  });

  test('loses on a wrong flag, and still opens the safe neighbours', () => {
    const game = play(gameB(), 'mark A1, mark B1, chord B2');
    expect([game.status, shown(game)]).toEqual(['lost', 'F!0/121/01X']);
  });

  test('on a zero opens a cell that a flag kept from the flood', () => {
    const game = play(gameOn('....*./....*./....*.'), 'mark B2, open A1, mark B2, chord A1');
    expect(shown(game)).toBe('0002##/0003##/0002##');
  });
});
