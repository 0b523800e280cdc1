import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../../src/play/game.ts';
import { gameOn, shown } from '../support/games.ts';
import { NaiveGame } from './naive-game.ts';

const layouts = fc
  .tuple(
    fc.integer({ min: 1, max: 6 }),
    fc.integer({ min: 1, max: 6 }),
    fc.integer({ min: 1, max: 9 }),
  )
  .chain(([width, height, safePerMine]) => {
    const cell = fc.nat(safePerMine).map((draw) => (draw === safePerMine ? '*' : '.'));
    const row = fc.string({ unit: cell, minLength: width, maxLength: width });
    return fc.array(row, { minLength: height, maxLength: height });
  })
  .filter((rows) => rows.join('').includes('.'));

/** Each move, and the cells that it is aimed at. Blind play would seldom get as far as a chord. */
const AIMS = {
  'open any cell': ['open', () => true],
  'open a safe cell': ['open', ({ mine }) => !mine],
  'mark any cell': ['mark', () => true],
  'mark a mine': ['mark', ({ mine }) => mine],
  'mark a covered cell': ['mark', ({ shows }) => shows === '#'],
  'chord any cell': ['chord', () => true],
  'chord a number': ['chord', ({ shows }) => /[1-8]/.test(shows)],
  undo: ['undo', () => true],
};

const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(AIMS)), fc.nat(1000)), {
  maxLength: 50,
  size: 'max',
});

function inputFor([aim, pick], rows, model) {
  const [kind, suits] = AIMS[aim];
  if (kind === 'undo') return { kind, time: 0 };
  const position = model.shown.split('/');
  const cells = rows
    .flatMap((row, y) =>
      Array.from(row, (cell, x) => ({ x, y, mine: cell === '*', shows: position[y][x] })),
    )
    .filter(suits);
  const { x, y } = cells[pick % cells.length] ?? { x: -1, y: 0 };
  return { kind, x, y, time: 0 };
}

function stateOf(game) {
  const { status, minesLeft, score, canUndo } = game;
  return { status, minesLeft, score, canUndo, shown: game.shown ?? shown(game) };
}

test('after every move, the engine agrees with a naive model of the rules', () => {
  const seen = new Set();
  fc.assert(
    fc.property(layouts, fc.boolean(), steps, (rows, marks, script) => {
      const game = gameOn(rows.join('/'), { marks });
      const model = new NaiveGame(rows, marks);
      for (const step of script) {
        const input = inputFor(step, rows, model);
        const changed = model.apply(input);
        expect(game.apply(input) !== undefined).toBe(changed);
        expect(stateOf(game)).toEqual(stateOf(model));
        if (changed) seen.add(`${input.kind} ${model.status}`);
        for (const character of model.shown) seen.add(character);
      }
    }),
    { seed: 1, numRuns: 600 },
  );
  // Agreement means little unless the games reached the rarer rules.
  const rare = ['chord playing', 'chord won', 'chord lost', 'open won', 'open lost', 'undo ready'];
  expect([...seen]).toEqual(expect.arrayContaining([...rare, '?', '!', '*', 'X']));
});

test('a dealt game follows the same rules, and can be undone to its start', () => {
  const moves = fc.array(fc.tuple(fc.constantFrom('open', 'mark', 'chord'), fc.nat(8), fc.nat(8)));
  fc.assert(
    fc.property(fc.string(), moves, (seed, script) => {
      const game = new Game({ seed, marks: true });
      const fresh = stateOf(game);
      const inputs = [['open', 4, 4], ...script].map(([kind, x, y]) => ({ kind, x, y, time: 0 }));
      for (const input of inputs) game.apply(input);
      const cells = Array.from(game.layout.isMine, (mine) => (mine ? '*' : '.')).join('');
      const model = new NaiveGame(cells.match(/.{9}/g), true);
      for (const input of inputs) model.apply(input);
      expect(stateOf(game)).toEqual(stateOf(model));

      fc.pre(game.status !== 'won');
      while (game.canUndo) game.apply({ kind: 'undo', time: 0 });
      expect(stateOf(game)).toEqual(fresh);
    }),
    { seed: 1, numRuns: 50 },
  );
});
