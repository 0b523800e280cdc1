import { expect, test } from 'vitest';
import {
  analyse,
  deal,
  dealAsync,
  Game,
  measureGame,
  parseLayout,
  parsePosition,
  readAny,
  review,
  writeAs,
} from '../../dist/node/index.js';

const layout = parseLayout('*.*..\n.....\n.....');
const throughJson = (value) => JSON.parse(JSON.stringify(value));

test('moves need no time, and take names', () => {
  const before = Date.now();
  const game = new Game({ layout });
  game.open('c3');
  game.apply({ kind: 'flag', x: 0, y: 0 });
  game.flag('C1');
  game.flag('B1');
  game.undo();
  expect(game.rows).toEqual(['F#F10', '12110', '00000']);
  game.chord({ x: 1, y: 1 });
  expect(game.status).toBe('won');
  expect(game.log[1].kind).toBe('mark');
  expect(game.log[0].time).toBeGreaterThanOrEqual(before);
  expect(measureGame(readAny(writeAs('evf', game))).timeMs).toBeLessThanOrEqual(
    Date.now() - before,
  );
  expect(() => game.open('Z9')).toThrow('Z9');
});

test('a log needs no times either', () => {
  const log = [
    { kind: 'open', x: 2, y: 2 },
    { kind: 'flag', x: 0, y: 0 },
    { kind: 'open', x: 1, y: 0 },
  ];
  expect(new Game({ layout }, log).elapsed()).toBe(0);
  expect(review({ setup: { layout }, log }).moves.map(({ judgement }) => judgement)).toEqual([
    'first',
    'flag',
    'safe',
  ]);
});

test.each(['opening', 'no-guess', 'fair'])('a %s game goes through JSON whole', (rule) => {
  const game = new Game({ level: 'expert', rule, seed: 'a' });
  for (const cell of ['P8', 'A1', 'AD16']) game.open(cell);
  const copy = new Game(throughJson(game));
  expect([copy.rows, copy.status, copy.elapsed()]).toEqual([
    game.rows,
    game.status,
    game.elapsed(),
  ]);
});

test('so does a position', () => {
  const position = parsePosition('4x1/1\n#1##');
  expect(analyse(throughJson(position))).toEqual(analyse(position));
});

test('the asynchronous forms give the same boards, in order, while other work goes on', async () => {
  const setup = { level: 'expert', rule: 'no-guess', grade: 'hard', seed: 'a' };
  const dealt = deal({ ...setup, start: 'C3' });
  expect(await dealAsync({ ...setup, start: 'C3' })).toEqual(dealt);
  const game = new Game(setup);
  const mine = dealt.layout.isMine.indexOf(1);
  const moves = [
    game.applyAsync({ kind: 'open', x: 2, y: 2 }),
    game.applyAsync({ kind: 'open', x: mine % 30, y: Math.floor(mine / 30) }),
  ];
  for (let turn = 0; turn < 100; turn++) await Promise.resolve();
  expect(game.status).toBe('ready');
  expect(() => game.open('A1')).toThrow('applyAsync');
  await Promise.all(moves);
  expect([game.status, game.layout]).toEqual(['lost', dealt.layout]);
});

test('a refusal keeps its code across threads, and the game stays ready', async () => {
  const game = new Game({ level: '5x5/3', rule: 'no-guess', grade: 'fiendish' });
  await expect(game.applyAsync({ kind: 'open', x: 4, y: 4 })).rejects.toMatchObject({
    code: 'fiendish-refused',
  });
  expect(game.flag('A1')).toMatchObject({ kind: 'mark' });
});
