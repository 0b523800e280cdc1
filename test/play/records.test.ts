import { expect, test } from 'vitest';
import { NAMED_LEVELS } from '../../src/engine/level.ts';
import {
  countRecords,
  counts,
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
    .map((changes, date) => ({ ...WIN, date, ...changes }))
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
  expect(counts({ ...WIN, ...changes })).toBe(counted);
  expect(setsRecord(undefined, { ...WIN, ...changes })).toBe(record);
});

test('a loss or a game that is left ends a streak', () => {
  const records = after({}, {}, { outcome: 'lost' }, {}, { outcome: 'abandoned' }, {});
  expect(records).toMatchObject({ games: 6, wins: 4, streak: 1, longestStreak: 2 });
});

test('the best time is the first of the fastest', () => {
  const records = after({}, { timeMs: 4000 }, { timeMs: 4000 }, { timeMs: 4001 });
  expect(records?.bestTime).toEqual({ timeMs: 4000, score: 81, date: 1 });
});

test('each length of countdown has its best: by score, and then by time', () => {
  const records = after(
    countdown(60, 20, 900),
    countdown(60, 20, 800),
    countdown(60, 19, 100),
    countdown(30, 5, 100),
    countdown(30, 6, 200),
  );
  expect(records?.bestTime).toBeUndefined();
  expect(records?.bestScores).toEqual({
    60: { score: 20, timeMs: 800, date: 1 },
    30: { score: 6, timeMs: 200, date: 4 },
  });
});

test('the stored key names the level and the rule', () => {
  expect(recordsKey({ level: { width: 3, height: 4, mines: 7 }, rule: 'safe' })).toBe('3x4/7 safe');
});

test('best times are kept with flags and without, of wins that count', () => {
  const records = after(
    { flagged: true, timeMs: 3000 },
    {},
    { timeMs: 4000 },
    { timeMs: 1, assisted: true },
    { timeMs: 1, outcome: 'lost' },
  );
  expect(records).toMatchObject({
    bestTime: { timeMs: 3000 },
    bestWithFlags: { timeMs: 3000 },
    bestWithoutFlags: { timeMs: 4000 },
  });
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
