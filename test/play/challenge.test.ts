import { expect, test } from 'vitest';
import { survey } from '../../src/engine/bbbv.ts';
import {
  challengeOf,
  judgeRace,
  runOf,
  sharedBoardOf,
  solvedBy,
  solvedIn,
} from '../../src/play/challenge.ts';
import { Game } from '../../src/play/game.ts';
import { gameA, gameB, gameOn, play } from '../support/games.ts';

const GRADED = { rule: 'no-guess', grade: 'easy', start: { x: 2, y: 2 } };

test('a board is shared once it has mines, and a challenge once the game is over', () => {
  expect(sharedBoardOf(new Game())).toBeUndefined();
  expect(sharedBoardOf(gameA(GRADED))).toMatchObject({ start: GRADED.start, grade: 'easy' });
  expect(challengeOf(gameA(), false)).toBeUndefined();
});

test('a challenge starts where the sender did, and is graded only from the marked cell', () => {
  const marked = play(gameA(GRADED), 'open B1');
  expect(challengeOf(marked, false)).toMatchObject({ start: GRADED.start, grade: 'easy' });
  const elsewhere = play(gameOn('*.*../...../.....', GRADED), 'open B1, open C3');
  expect(challengeOf(elsewhere, false)).toMatchObject({ start: { x: 1, y: 0 }, grade: undefined });
});

test('a ghost leaves out what was undone, and owns up to the undo', () => {
  const game = gameB();
  play(game, 'open B1', 1000);
  play(game, 'undo', 2000);
  play(game, 'open C1', 3000);
  play(game, 'open A1', 4000);
  const run = runOf(game, false);
  expect(run).toMatchObject({ won: false, assisted: true, timeMs: 4000 });
  expect([0, 1500, 2999, 3000].map((time) => solvedBy(run, time))).toEqual([0, 0, 0, 1]);
});

test('solved 3BV is read from the position', () => {
  const game = gameA();
  expect(solvedIn(game.position, survey(game.layout))).toBe(1);
  expect(solvedIn(play(game, 'open B1').position, survey(game.layout))).toBe(2);
});

test('a win beats a loss; then more solved, and then less time', () => {
  const ended = (move: string, time: number) => runOf(play(gameA(), move, time), false);
  expect(judgeRace(ended('open B1', 9000), ended('open A1', 1000))).toBe('ahead');
  expect(judgeRace(ended('open B1', 1001), ended('open B1', 1000))).toBe('behind');
  expect(judgeRace(ended('open B1', 1000), ended('open B1', 1000))).toBe('level');
  const further = runOf(play(gameB(), 'open C1, open A1', 9000), false);
  expect(judgeRace(further, runOf(play(gameB(), 'open A1'), false))).toBe('ahead');
});
