import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAny } from '../../src/formats/any/read-any.ts';
import { writeAs } from '../../src/formats/any/write-any.ts';
import { Game } from '../../src/play/game.ts';
import { MOUSE_KINDS, MOVE_KINDS } from '../../src/play/input.ts';
import { RefereedGame } from '../../src/play/referee.ts';
import { gameA, gameOn, play, refusal, shown } from '../support/games.ts';

const rawvfOf = (game) => new TextDecoder().decode(writeAs('rawvf', game));
const buttonsOf = (game) =>
  rawvfOf(game)
    .match(/(?<= )[lrm][crt](?= )/g)
    .join(' ');

const coordinate = fc.integer({ min: -5, max: 54 }).map((tenths) => tenths / 10);
const gesture = fc.record({
  kinds: fc.constantFrom(
    ...[...MOUSE_KINDS, ...MOVE_KINDS, 'open', 'mark', 'undo', 'undo'].map((kind) => [kind]),
    ...['marks-on', 'marks-off', 'left-chord-on', 'left-chord-off'].map((kind) => [kind]),
    ['left-down', 'left-up'],
    ['shift-left-down', 'left-up'],
    ['right-down', 'right-up'],
    ['left-down', 'right-down', 'right-up'],
  ),
  x: coordinate,
  y: coordinate,
  wait: fc.constantFrom(0, 1, 17.4, 255, 256, 70_000, -3),
});
const setups = fc.record({
  level: fc.constantFrom({ width: 5, height: 5, mines: 3 }, { width: 5, height: 4, mines: 6 }),
  rule: fc.constantFrom('safe', 'opening', 'fair'),
  seed: fc.nat().map(String),
  marks: fc.boolean(),
  leftChords: fc.boolean(),
});

test('any game reads back with the same layout, position and time', () => {
  const seen = new Set();
  const gestures = fc.array(gesture, { minLength: 30, maxLength: 120 });
  const property = fc.property(setups, gestures, (setup, script) => {
    const game = new RefereedGame(setup);
    let time = 5000;
    for (const { kinds, x, y, wait } of script) {
      for (const kind of kinds) {
        const effect = game.apply({ kind, x, y, time: (time += wait) });
        seen.add(effect?.spared ? 'spared' : effect?.kind);
      }
    }
    fc.pre(game.layout !== undefined);
    seen.add(game.status);
    const usedQuestionMarks = shownAtAnyTime(readAny(writeAs('rawvf', game)).recording, '?');
    if (usedQuestionMarks) expect(refusal(() => writeAs('evf', game)).cause).toBe('question-marks');
    for (const format of usedQuestionMarks ? ['rawvf'] : ['rawvf', 'evf']) {
      const { recording } = readAny(writeAs(format, game));
      const copy = new Game(recording.setup, recording.log);
      const times = recording.log.map((input) => input.time);
      expect([copy.layout, copy.status, shown(copy)]).toEqual([
        game.layout,
        game.status,
        shown(game),
      ]);
      expect(copy.elapsed()).toBe(Math.round(game.elapsed()));
      expect(times).toEqual(times.toSorted((one, other) => one - other));
    }
    for (const format of ['mbf', 'txt']) {
      expect(readAny(writeAs(format, game)).layout).toEqual(game.layout);
    }
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.SUREFOOT_FUZZ_RUNS ?? 400) });
  expect([...seen]).toEqual(
    expect.arrayContaining(['won', 'lost', 'playing', 'undo', 'chord', 'spared']),
  );
});

function shownAtAnyTime({ setup, log }, character) {
  const game = new Game(setup);
  return log.some((input) => game.apply(input) && shown(game).includes(character));
}

test('RAWVF counts time from the first opening, and cells from 1', () => {
  const game = play(
    play(play(gameOn('*.*../...../.....'), 'mark A1', 700), 'open C3', 1000),
    'open B1',
    1750,
  );
  expect(rawvfOf({ setup: game.setup, log: game.log, player: '王\r\nBoard:' })).toBe(
    `RawVF_Version: Rev6
Program: Surefoot
Player: 王 Board:
Level: Custom
Width: 5
Height: 3
Mines: 2
Marks: Off
Time: 0.750
Mode: UPK
Board:
*0*00
00000
00000
Events:
-0.300 mv 1 1 (8 8)
-0.300 rc 1 1 (8 8)
-0.300 rr 1 1 (8 8)
0.000 mv 3 3 (40 40)
0.000 lc 3 3 (40 40)
0.000 lr 3 3 (40 40)
0.750 mv 2 1 (24 8)
0.750 lc 2 1 (24 8)
0.750 lr 2 1 (24 8)
`,
  );
});

test('EVF marks a win, but never a game as official or fair', () => {
  const bytes = writeAs('evf', play(gameA(), 'open B1'));
  expect([...bytes.subarray(0, 2), ...bytes.subarray(-3)]).toEqual([4, 0x90, 0, 0, 0]);
});

test.each([
  ['a left-click chord', 'left-chord-on, mark A1, left-down A2, left-up A2', 'rc rr mc mr'],
  ['a Shift chord', 'mark A1, shift-left-down A2, left-up A2', 'rc rr mc mr'],
  ['a 1.5 click', 'right-down A1, left-down A2, left-up A2', 'rc lc lr'],
  ['a press that is let go', 'left-down A1, let-go A1, open B1', 'lc lr'],
  ['an undone loss', 'left-down A1, left-up A1, undo, open B1', 'lc lr'],
])('%s is written as plain clicks', (_, script, events) => {
  expect(buttonsOf(play(gameA(), script))).toBe(`lc lr ${events}`);
});

test('a deal that was cancelled opens nothing, and the clock starts with the one that came', () => {
  const { layout } = gameA();
  const game = play(new Game({ level: layout, rule: 'no-guess' }), 'left-down A1, left-up A1');
  game.apply({ kind: 'ruling', time: 100 });
  play(game, 'open C3', 200).apply({ kind: 'ruling', layout, time: 900 });
  const { setup, log } = readAny(writeAs('rawvf', play(game, 'open B1', 1000))).recording;
  const copy = new Game(setup, log);
  expect([copy.status, copy.elapsed()]).toEqual(['won', 100]);
});

const wide = () => play(gameOn(`${'.'.repeat(255)}*`), 'open A1');
const text = (content) => readAny(Buffer.from(content));

test.each([
  ['mbf', 'board-too-large', wide],
  ['evf', 'board-too-large', wide],
  ['evf', 'game-too-long', () => play(gameA(), 'open B1', 2 ** 32)],
  [
    'rawvf',
    'lost-on-time',
    () => play(gameA({ clock: { mode: 'countdown', seconds: 1 } }), 'wait', 1000),
  ],
  ['rawvf', 'not-dealt', () => new Game()],
  ['txt', 'not-dealt', () => new Game()],
  ['evf', 'no-game', () => text('*.')],
  ['mbf', 'no-layout', () => text('2x1/1\n1#')],
  ['avf', 'unwritable-format', gameA],
])('%s refuses with %s', (format, cause, source) => {
  expect(refusal(() => writeAs(format, source()))).toMatchObject({ code: 'bad-file', cause });
});
