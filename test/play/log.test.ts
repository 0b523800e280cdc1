import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../../src/play/game.ts';
import { CONTROL_KINDS, MOUSE_KINDS, MOVE_KINDS } from '../../src/play/input.ts';
import { gameA, gameB, play, shown } from '../support/games.ts';

const setups = fc.record({
  level: fc.nat(12).map((mines) => ({ width: 6, height: 6, mines })),
  rule: fc.constantFrom('safe', 'opening'),
  seed: fc.string(),
  clock: fc.constantFrom({ mode: 'stopwatch' }, { mode: 'countdown', seconds: 5 }),
  marks: fc.boolean(),
  leftChords: fc.boolean(),
});

const coordinate = fc.integer({ min: -4, max: 26 }).map((quarters) => quarters / 4);
const pointed = fc.record({
  kind: fc.constantFrom(...MOUSE_KINDS, ...MOVE_KINDS),
  x: coordinate,
  y: coordinate,
});
const actions = fc.oneof(
  { arbitrary: pointed, weight: 3 },
  fc.record({ kind: fc.constantFrom(...CONTROL_KINDS) }),
);

function stateOf(game) {
  const { status, layout, start, clicks, pressed, score, marks, leftChords, canUndo, log } = game;
  const rest = { shown: shown(game), elapsed: game.elapsed(), timedOut: game.timedOut };
  return { status, layout, start, clicks, pressed, score, marks, leftChords, canUndo, log, rest };
}

test('a game rebuilt from its setup and log, at any moment, goes on like the live one', () => {
  const script = fc.array(actions, { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(setups, script, script, (setup, before, after) => {
      const inputs = [...before, ...after].map((action, at) => ({ ...action, time: at * 150 }));
      const live = new Game(setup);
      for (const input of inputs.slice(0, before.length)) live.apply(input);
      const saved = JSON.parse(JSON.stringify({ setup: live.setup, log: live.log }));
      const rebuilt = new Game(saved.setup, saved.log);
      expect(stateOf(rebuilt)).toEqual(stateOf(live));
      for (const input of inputs.slice(before.length)) {
        expect(rebuilt.apply(input)).toEqual(live.apply(input));
      }
      expect(stateOf(rebuilt)).toEqual(stateOf(live));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a game without a seed draws its own, and keeps it in its setup', () => {
  const game = play(new Game(), 'open E5');
  expect(new Game(game.setup, game.log).layout).toEqual(game.layout);
  expect(new Game().setup.seed).not.toBe(game.setup.seed);
});

test('an input reports what it did', () => {
  const game = gameB();
  const cell = { x: 2, y: 0 };
  expect(game.apply({ kind: 'open', ...cell, time: 0 })).toEqual({ kind: 'open', cell, opened: 3 });
  expect(game.apply({ kind: 'open', ...cell, time: 0 })).toBeUndefined();
  expect(game.apply({ kind: 'undo', time: 0 })).toEqual({ kind: 'undo', opened: 0 });
});

test('inputs after the end are neither played nor logged', () => {
  const game = play(gameA(), 'open B1, mark A1, undo');
  expect([game.status, game.log.length]).toEqual(['won', 2]);
});

test('question marks can be switched during a game', () => {
  const game = play(gameA(), 'marks-on, mark A1, mark A1, marks-off, mark C1, mark C1');
  expect(shown(game)).toBe('?##10/12110/00000');
});

test('the kind of an input says what it does, whether or not it has a point', () => {
  const game = play(gameA({ leftChords: true }), 'mark A1, undo B2, open');
  expect([shown(game), game.leftChords]).toEqual(['###10/12110/00000', true]);
});
