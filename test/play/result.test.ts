import { expect, test } from 'vitest';
import { resultOf } from '../../src/play/result.ts';
import { gameA, play } from '../support/games.ts';

const PLAIN = { practice: false, assisted: false, abandoned: false };

test.each([
  ['mark A1', {}, { outcome: 'unfinished', assisted: false, timeMs: 9000 }],
  ['open B1', {}, { outcome: 'won', assisted: false, practice: false, timeMs: 2000, score: 15 }],
  ['open A1', {}, { outcome: 'lost', timeMs: 2000, score: 12 }],
  ['mark A1', { abandoned: true }, { outcome: 'abandoned' }],
  ['open B1', { abandoned: true }, { outcome: 'won' }],
  ['open B1', { practice: true }, { outcome: 'won', practice: true }],
  ['open B1', { assisted: true }, { outcome: 'won', assisted: true }],
  ['mark A1, undo, open B1', {}, { outcome: 'won', assisted: true }],
  ['open A1, undo, open B1', {}, { outcome: 'won', assisted: true }],
  ['open A1, undo', { abandoned: true }, { outcome: 'abandoned' }],
])('%s with %o gives %o', (script, circumstances, expected) => {
  const game = play(gameA(), script, 2000);
  expect(resultOf(game, { ...PLAIN, ...circumstances }, 9000)).toMatchObject(expected);
});

test('a countdown that runs out is lost at its full length', () => {
  const game = play(gameA({ clock: { mode: 'countdown', seconds: 5 } }), 'wait', 5300);
  expect(resultOf(game, PLAIN, 9000)).toMatchObject({ outcome: 'lost', timeMs: 5000 });
});
