// What the formats' descriptions call for, and no sample shows.

import { expect, test } from 'vitest';
import { readAny } from '../../src/formats/any/read-any.ts';
import { ReplayBuilder } from '../../src/formats/replays/events.ts';
import { Game } from '../../src/play/game.ts';
import { layoutOf, refusal, shown } from '../support/games.ts';

const bytesOf = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1')));
const zeros = (length) => new Uint8Array(length);
const gameOf = ({ recording }) => new Game(recording.setup, recording.log);

test.each([
  ['pf twice leaves the flag', 'pf 0, pf 0', 'F###', [0, 2, 0]],
  ['pf keeps a flag of the right button', 'rc 0, rr 0, pf 0', 'F###', [0, 2, 0]],
  ['cc from nothing marks nothing', 'cc 0, lr 0, rr 0', '####', [0, 0, 1]],
  ['cc after a flag chords', 'l 1, l 1, r 0, cc 1, r 1, l 3', 'F11#', [1, 1, 1]],
  ['m is a press and then a release', 'l 1, l 1, pf 0, m 1, m 1', 'F11#', [1, 1, 1]],
  ['mt toggles question marks', 'mt 0, r 0, r 0, r 0, r 0', '?###', [0, 2, 0]],
])('%s', (_, script, row, [left, right, double]) => {
  const replay = new ReplayBuilder({ layout: layoutOf('*..*.'), cellSize: 10 });
  for (const [kind, x] of script.split(', ').map((event) => event.split(' '))) {
    replay.add(kind, 0, Number(x) * 10, 0);
  }
  const game = gameOf(replay.finish({ format: 'evf', version: '4' }));
  expect([shown(game), game.clicks]).toEqual([`${row}#`, { left, right, double }]);
});

test.each([
  [44, '#1'],
  [45, '##'],
])('in Arbiter 0.%i a left release after a chord leaves %s', (version, row) => {
  const events = [3, 9, 145, 21].map((code) => [code, 0, 1, 20, 0, 0, 0, 0]);
  const board = [version, 9, 9, 9, 9, 6, 1, 0, 0, 1, 1, 1];
  const file = bytesOf(
    board,
    '\x7f\x05[3|B]',
    ...events,
    zeros(8),
    'cs=',
    zeros(17),
    'Al\rArbiter',
  );
  const opened = readAny(file);
  expect(shown(gameOf(opened)).replace('F', '#')).toBe(row);
  expect(opened.recording.player).toBe('Al');
});

test.each([
  ['0.76', ['Al'.padEnd(100), '0123456789'], 'Al'],
  ['0.75', ['0123456789'], undefined],
])('Clone %s is told by its end', (_, trailer, player) => {
  const press = [0, 0, 1, 0, 20, 0, 0, 0];
  const opened = readAny(bytesOf([2, 1, 0, 1, 0, 0, 0, 0], press, [0, 1, 50], ...trailer));
  const { statedTimeMs, player: name } = opened.recording;
  expect([gameOf(opened).status, statedTimeMs, name]).toEqual(['won', 1500, player]);
});

const evf4 = (mode, ...events) =>
  bytesOf(
    [4, 0x08, 0, 1, 2, 0, 1, 16, 0, mode, 0, 1],
    zeros(4),
    'XX',
    zeros(16),
    'a\0b\0c\0Al\0token\0\0',
    [0, 1, 7, 0x80, 0, 1],
    'metric\0',
    ...events,
    zeros(3),
  );

test('EVF skips states, cells and metrics, but adds up their times', () => {
  const skipped = [
    [81, 1],
    [100, 2, 0, 0],
    [200, 4],
    zeros(10),
    [201, 8, 0, 0],
    'text\0',
    [255, 1, 0],
  ];
  const { recording } = readAny(evf4(0, ...skipped, [2, 16, 0, 24, 0xff, 0xf8]));
  expect(recording.player).toBe('Al');
  expect(recording.log).toEqual([{ kind: 'left-down', time: 287, x: 1.5, y: -0.5 }]);
});

test.each([
  [evf4(11), 'other-rules'],
  [evf4(0, [13]), 'unknown-event'],
  [bytesOf([5], zeros(20)), 'unknown-version'],
])('EVF %# is refused', (file, cause) => {
  expect(refusal(() => readAny(file, 'a.evf')).cause).toBe(cause);
});

test('RAWVF obeys SquareSize, SuperClick and QuestionMarks', () => {
  const header =
    'SquareSize: 64\nSuperClick: on\nQuestionMarks: On\nWidth: 2\nHeight: 1\nBoard:\n*0\n';
  const { setup, log } = readAny(
    Buffer.from(`${header}-1.05 sc 1 0 (96 -16)\nwon\n2.00 sx 4`),
  ).recording;
  expect(setup).toMatchObject({ leftChords: true, marks: true });
  expect(log).toEqual([{ kind: 'shift-left-down', time: -1050, x: 1.5, y: -0.25 }]);
});
