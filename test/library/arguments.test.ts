import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import { deal, Game, measureGame, readAny, writeAs } from '../../src/index.ts';

const { deal, Game, formatLayout, formatPosition, measureGame, parseLayout, readAny } = library;
const layout = parseLayout('*.*..\n.....\n.....');
const position = library.parsePosition('5x3/2\n###10\n12110\n00000');
const open = (x, y, time = 0) => ({ kind: 'open', x, y, time });
const throughJson = (value) => JSON.parse(JSON.stringify(value));

function faultOf(call) {
  try {
    return { returned: call() };
  } catch (error) {
    return error;
  }
}

describe('a natural call works', () => {
  test('a seed may be a number', () => {
    const boards = (seedOf) =>
      Array.from({ length: 50 }, (_, seed) => formatLayout(deal({ seed: seedOf(seed) }).layout));
    expect(boards(Number)).toEqual(boards(String));
    expect(new Set(boards(Number)).size).toBe(50);
    expect(new Game({ seed: 0 }, [open(4, 4)]).layout).toEqual(deal({ seed: '0' }).layout);
  });

  test('a deal with no seed or start names those that it took', () => {
    const dealt = deal({ level: 'expert' });
    expect(dealt.start).toEqual({ x: 15, y: 8 });
    expect(deal({ level: 'expert', seed: dealt.seed })).toEqual(dealt);
  });

  test.each(['no-guess', 'fair'])('plain moves under %s play as they do one by one', (rule) => {
    let rulings = 0;
    for (let seed = 0; seed < 20; seed++) {
      const setup = { level: '6x6/9', rule, seed };
      const played = new Game(setup);
      while (!played.isOver) {
        const { x, y } = library.bestMove(played.position, { rule });
        played.apply(open(x, y, played.log.length));
      }
      const log = played.log.filter(({ kind }) => kind !== 'ruling');
      rulings += played.log.length - log.length;
      expect(new Game(setup, log).log).toEqual(played.log);
      expect(measureGame({ setup, log })).toEqual(measureGame(played));
      expect(library.review(throughJson(played.recording))).toEqual(library.review(played));
    }
    expect(rulings).toBeGreaterThan(5);
  });

  test('an input and a layout may be used again', () => {
    const own = throughJson(layout);
    const game = new Game({ layout: own });
    const input = open(2, 2);
    game.apply(input);
    game.apply(Object.assign(input, { x: 1, y: 0, time: 5 }));
    own.isMine[1] = 1;
    expect(game.log).toEqual([open(2, 2), open(1, 0, 5)]);
    expect(new Game(game.setup, game.log).status).toBe('won');
  });

  test('bytes come in any wrapping', () => {
    const bytes = library.writeAs('mbf', layout);
    const padded = Uint8Array.from([9, ...bytes, 9]);
    const view = new DataView(padded.buffer, 1, bytes.length);
    for (const each of [bytes.buffer, view, Buffer.from(bytes), formatLayout(layout)]) {
      expect(readAny(each).layout).toEqual(layout);
    }
  });

  test('a position may have been through JSON', () => {
    expect(library.hint(throughJson(position))).toEqual(library.hint(position));
    expect(formatPosition({ ...position, tiles: [...position.tiles] })).toBe(
      formatPosition(position),
    );
  });
});

test.each([
  [
    'setup.layout.isMine',
    () => new Game({ layout: { ...layout, isMine: layout.isMine.slice(3) } }),
  ],
  ['layout.isMine', () => library.measureLayout({ ...layout, isMine: layout.isMine.with(1, 2) })],
  ['layout.mines', () => formatLayout({ ...layout, mines: 3 })],
  ['setup.clock', () => new Game({ clock: 'countdown' })],
  ['setup.clock.mode', () => new Game({ clock: { mode: 'timer' } })],
  ['setup.marks', () => new Game({ marks: 'false' })],
  ['setup.seed', () => new Game({ seed: {} })],
  ['setup', () => new Game(layout)],
  ['setup', () => new Game('expert')],
  ['setup.start', () => new Game({ layout, start: { x: 0, y: 0 } })],
  ['setup.start', () => new Game({ layout, start: { x: 9, y: 0 } })],
  ['request.start', () => deal({ start: { x: 0, y: 9 } })],
  ['options.start', () => library.hint(position, { start: { x: 0, y: 9 } })],
  ['options', () => library.hint(position, 'zh')],
  ['log[1].time', () => new Game({ layout }, [open(2, 2, 9), open(1, 0, 8)])],
  ['input.time', () => new Game({ layout }, [open(2, 2, 9)]).apply(open(1, 0, 8))],
  ['input.x', () => new Game().apply({ kind: 'open', column: 1, row: 1, time: 0 })],
  ['recording.setup', () => measureGame({ log: [open(2, 2)] })],
  ['recording.setup', () => library.review({ setup: { level: 'expert' }, log: [open(2, 2)] })],
  ['bytes', () => readAny(undefined)],
  ['text', () => parseLayout(['*.', '..'])],
  ['size', () => library.parseCell('C3')],
])('a wrong %s is named', (name, call) => {
  const error = faultOf(call);
  expect(error).toBeInstanceOf(library.SurefootError);
  expect(error.message.split(': ')[0]).toBe(name);
});

test('no argument of any shape gets another kind of error', async () => {
  const recording = new Game({ layout }, [open(2, 2)]).recording;
  const keys = ['level', 'layout', 'start', 'setup', 'log', 'kind', 'tiles', 'width', 'rule', 'x'];
  const sound = fc.constantFrom(layout, position, recording, { x: 1, y: 1 }, 'txt', 'board');
  const junk = fc.anything({ key: fc.constantFrom(...keys), maxDepth: 2 });
  const spoilt = fc
    .tuple(sound, fc.constantFrom(...keys), junk)
    .map(([value, key, each]) => Object.assign({}, value, { [key]: each }));
  const argument = fc.oneof(sound, junk, spoilt);
  const { SurefootError, Tile: _, Game: __, ...calls } = library;
  for (const call of [...Object.values(calls), (...args) => new Game(...args)]) {
    const property = fc.asyncProperty(argument, argument, (first, second) =>
      Promise.resolve()
        .then(() => call(first, second))
        .then(
          () => true,
          (error) => expect(error, error.stack).toBeInstanceOf(SurefootError) && true,
        ),
    );
    await fc.assert(property, { seed: 1, numRuns: 400 });
  }
});

test.each([
  { kind: 'dig', x: 0, y: 0, time: 0 },
  { kind: 'open', x: 0, y: 0, time: Number.NaN },
])('the input $kind at $time is refused and not logged', (input) => {
  const game = new Game({ layout }, [open(2, 2)]);
  expect(faultOf(() => game.apply(input)).code).toBe('bad-input');
  expect(game.log).toHaveLength(1);
});

test('a recording, a deal and an opened replay go where a caller would put them', () => {
  const game = new Game(deal({ level: 'beginner', rule: 'no-guess', seed: 1 }));
  game.apply({ kind: 'open', x: 4, y: 4, time: 0 });
  expect(new Game(game.recording).position).toEqual(game.position);
  expect(measureGame(readAny(writeAs('evf', game))).bbbv).toBe(measureGame(game).bbbv);
  expect(() => new Game({ difficulty: 'expert' })).toThrow(
    'setup.difficulty: this is called level',
  );
  expect(() => game.elapsed('a')).toThrow(/^now: /);
});
