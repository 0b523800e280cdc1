import { expect, test } from 'vitest';
import { NAMED_LEVELS } from '../../src/engine/level.ts';
import {
  bestOf,
  countedAs,
  countRecords,
  type DatedResult,
  type Records,
  recordsKey,
  setsRecord,
  withResult,
} from '../../src/play/records.ts';

type Changes = Partial<DatedResult>;

const WIN: DatedResult = {
  level: NAMED_LEVELS.beginner,
  rule: 'opening',
  clock: { mode: 'stopwatch' },
  practice: false,
  assisted: false,
  outcome: 'won',
  timeMs: 5000,
  score: 81,
  date: 0,
};

function after(...games: Changes[]): Records | undefined {
  return games
    .flatMap((changes, date) => countedAs({ ...WIN, date, ...changes }) ?? [])
    .reduce<Records | undefined>(withResult, undefined);
}

function countdown(seconds: number, score: number, timeMs: number): Changes {
  return { clock: { mode: 'countdown', seconds }, outcome: 'lost', score, timeMs };
}

test.each<[Changes, boolean, boolean]>([
  [{}, true, true],
  [{ outcome: 'lost' }, true, false],
  [{ outcome: 'abandoned' }, true, false],
  [{ outcome: 'unfinished' }, false, false],
  [{ practice: true }, false, false],
  [{ assisted: true }, false, false],
  [{ assisted: true, outcome: 'lost' }, true, false],
  [{ clock: { mode: 'untimed' } }, true, false],
  [countdown(60, 10, 1000), true, true],
  [countdown(60, 0, 1000), true, false],
  [{ ...countdown(60, 10, 1000), assisted: true }, true, false],
  [{ ...countdown(60, 10, 1000), outcome: 'abandoned' }, true, false],
])('a first game with %j: counts %s, sets a record %s', (changes, counted, record) => {
  const entry = countedAs({ ...WIN, ...changes });
  expect(entry !== undefined).toBe(counted);
  expect(entry !== undefined && setsRecord(undefined, entry)).toBe(record);
});

test('a loss or a game that is left ends a streak', () => {
  const records = after({}, {}, { outcome: 'lost' }, {}, { outcome: 'abandoned' }, {});
  expect(records).toMatchObject({ games: 6, wins: 4, streak: 1, longestStreak: 2 });
});

test('the best time is the first of the fastest', () => {
  const records = after({}, { timeMs: 4000 }, { timeMs: 4000 }, { timeMs: 4001 });
  expect(bestOf(records, {})).toMatchObject({ timeMs: 4000, score: 81, date: 1 });
});

test('each length of countdown has its best: by score, and then by time', () => {
  const records = after(
    countdown(60, 20, 900),
    countdown(60, 20, 800),
    countdown(60, 19, 100),
    countdown(30, 5, 100),
    countdown(30, 6, 200),
  );
  expect(records?.bests).toEqual([
    { seconds: 60, score: 20, timeMs: 800, date: 1 },
    { seconds: 30, score: 6, timeMs: 200, date: 4 },
  ]);
});

test('countdowns have a stored key of their own', () => {
  expect(recordsKey({ ...WIN, level: { width: 3, height: 4, mines: 7 } })).toBe('3x4/7 opening');
  expect(recordsKey({ ...WIN, ...countdown(60, 1, 1) })).toBe('9x9/10 opening countdown');
});

test('each grade has its own best time', () => {
  const records = after({ grade: 'easy', timeMs: 1000 }, { grade: 'hard', timeMs: 9000 });
  expect(bestOf(records, { grade: 'hard' })?.timeMs).toBe(9000);
  expect(setsRecord(records, { ...WIN, grade: 'hard' })).toBe(true);
  expect(setsRecord(records, { ...WIN, grade: 'easy' })).toBe(false);
});

test('a loss that was undone still counts as a loss', () => {
  const undoneLoss = { timeMs: 10, score: 5, date: 1, assisted: false };
  expect(after({}, { assisted: true, undoneLoss })).toMatchObject({ games: 2, wins: 1, streak: 0 });
});

test('best times are kept with flags and without, of wins that count', () => {
  const records = after(
    { flagged: true, timeMs: 3000 },
    {},
    { timeMs: 4000 },
    { timeMs: 1, assisted: true },
    { timeMs: 1, outcome: 'lost' },
  );
  const times = [{}, { flagged: true }, { flagged: false }].map(
    (of) => bestOf(records, of)?.timeMs,
  );
  expect(times).toEqual([3000, 3000, 4000]);
});

test('games in any order are counted by their dates', () => {
  const results = [
    { date: 3 },
    { date: 1, outcome: 'lost' },
    { date: 2 },
    { date: 4, practice: true },
  ];
  const all = countRecords(results.map((changes) => ({ ...WIN, ...changes })));
  expect([...all]).toMatchObject([['9x9/10 opening', { games: 3, wins: 2, streak: 2 }]]);
});
