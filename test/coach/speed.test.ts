import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { explainFromFlags } from '../../src/coach/hint.ts';
import { clicksOf } from '../../src/coach/speed/clicks.ts';
import { caveatsOn, describeFinding } from '../../src/coach/speed/describe.ts';
import { drillBoards, drillRounds } from '../../src/coach/speed/drills.ts';
import { changeIn, reportOn } from '../../src/coach/speed/report.ts';
import { splitTime } from '../../src/coach/speed/split.ts';
import { cellAt, parseCell } from '../../src/engine/grid.ts';
import { NAMED_LEVELS } from '../../src/engine/level.ts';
import { sum } from '../../src/engine/samples.ts';
import { readAny } from '../../src/formats/any/read-any.ts';
import { parseLayout } from '../../src/formats/layout-text.ts';
import words from '../../src/locales/compiled/en/speed.ts';
import { RefereedGame } from '../../src/play/referee.ts';
import { hasShared, sharedPath } from '../support/shared.ts';
import { simulate } from './simulated-player.ts';

const SLOW = { timeout: 120_000 };
const gamesOf = (weakness, style = {}, count = 12, first = 0) =>
  Array.from({ length: count }, (_, at) => ({
    ...splitTime(simulate(first + at, weakness, style)),
    id: `${at}`,
    date: first + at,
  }));

describe('a planted weakness comes first', SLOW, () => {
  test.each([
    ['1-1', '1-1', [300, 1500]],
    ['1-2', '1-2', [400, 1500]],
    ['1-2-1', '1-2-1', [500, 1500], {}, 25],
    ['1-2-2-1', '1-2-2-1', [1400], {}, 60],
    ['plain', 'plain', [800, 1500]],
    ['pauses', 'pause', [0.01, 0.05]],
    ['slow-pointer', 'pointer', [2.5, 4]],
    ['detours', 'detour', [1, 2]],
    ['hops', 'hop', [0.2, 0.7]],
    ['waste', 'waste', [0.04, 0.4]],
    ['idle-flags', 'idleFlag', [0.05, 0.4]],
    ['slow-flags', 'flag', [200, 600], { flags: true }],
    ['dithering', 'guess', [400, 3000]],
    ['gambles', 'gamble', [0.015, 0.06]],
  ])('%s', (habit, weakness, strengths, style = {}, count = 12) => {
    const firsts = strengths.map(
      (strength) => reportOn(gamesOf({ [weakness]: strength }, style, count)).findings[0],
    );
    expect(firsts.map((finding) => finding?.habit)).toEqual(strengths.map(() => habit));
    const costs = firsts.map(({ msPerGame }) => msPerGame);
    expect(costs).toEqual(costs.toSorted((a, b) => a - b));
  });
});

test.each([
  [{}, 40],
  [{ flags: true }, 20],
  [{ path: false }, 8],
  [{ level: NAMED_LEVELS.beginner }, 200],
  [{ level: NAMED_LEVELS.intermediate, flags: true }, 60],
])('nothing is invented for a player with no weakness: %j', SLOW, (style, count) => {
  expect(reportOn(gamesOf({}, style, count, 1000)).findings).toEqual([]);
});

test('a finding’s cost is what was planted, and a cure shows as a fall', SLOW, () => {
  const [slow, cured] = [gamesOf({ '1-1': 1000 }), gamesOf({}, {}, 12, 12)];
  const [finding] = reportOn(slow).findings;
  expect(finding.msPerGame / finding.timesPerGame / 1000).toBeCloseTo(1, 0.5);
  expect(describeFinding(words, finding)).toMatch(/^A 1-1 takes you [\d.]+ s longer than a plain/);
  expect(changeIn('1-1', slow, cured).way).toBe('falling');
  expect(changeIn('1-1', slow.slice(0, 6), slow.slice(6)).way).toBe('steady');
  expect(changeIn('1-1', slow, cured.slice(0, 4))).toBeUndefined();
});

test('it says when games are too few, or hold no path', () => {
  const report = reportOn(
    gamesOf({ waste: 0.5 }, { path: false, level: NAMED_LEVELS.beginner }, 4),
  );
  expect(report.findings).toEqual([]);
  expect(caveatsOn(words, report).join(' ')).toMatch(
    /4 games are too few.*4 games hold no mouse path/,
  );
});

function played(rows, ...moves) {
  const game = new RefereedGame({ layout: parseLayout(rows) });
  for (const [at, move] of moves.entries()) {
    const [kind, name] = move.split(' ');
    game.apply({ kind, ...(name && parseCell(name, game.position)), time: 500 * at });
  }
  return game.recording;
}

test('each click is named by what it needed, and by what came of it', () => {
  const rows = '.*.*.\n.....\n.....\n....*';
  const moves = [
    'open A4',
    'open A4',
    'mark E4',
    'mark A1',
    'mark A1',
    'open C1',
    'undo',
    'mark B1',
    'chord A2',
  ];
  const { clicks } = clicksOf(played(rows, ...moves));
  expect(clicks.slice(1).map(({ kind }) => kind)).toEqual([
    'waste',
    'idle-flag',
    'waste',
    'waste',
    'waste',
    'flag',
    'opening',
  ]);
  expect(clicksOf(played('.*.*.\n.....\n.....', 'open C3', 'open C1')).clicks[1].need.name).toMatch(
    /^1-/,
  );
});

test.each(['safe', 'no-guess', 'fair'])('under %s, the parts add up to the time', (rule) => {
  for (let seed = 0; seed < 20; seed++) {
    const game = new RefereedGame({ rule, seed: `${seed}` });
    for (let at = 0; at < 60; at++) {
      const kind =
        game.status === 'lost' ? 'undo' : ['open', 'mark', 'chord', 'open'][((at * at) % 7) % 4];
      game.apply({ kind, ...cellAt(game.position, (40 + 31 * at + seed) % 81), time: 137 * at });
    }
    const { parts, timeMs } = splitTime(game.recording);
    expect(sum(Object.values(parts))).toBeCloseTo(game.elapsed(), 3);
    expect([timeMs, Math.min(...Object.values(parts)) > -1e-6]).toEqual([game.elapsed(), true]);
  }
});

test.skipIf(!hasShared)(
  'a real game’s parts add up, and its clicks are those that are counted',
  () => {
    for (const name of readdirSync(sharedPath('archive')).slice(0, 20)) {
      const { recording } = readAny(readFileSync(sharedPath('archive', name)));
      const { parts, timeMs } = splitTime(recording);
      const { clicks, game } = clicksOf(recording);
      expect(sum(Object.values(parts))).toBeCloseTo(timeMs, 3);
      expect(Math.min(...Object.values(parts))).toBeGreaterThanOrEqual(0);
      expect(clicks.at(-1).timeMs).toBe(game.elapsed());
    }
  },
);

test.each(['1-1', '1-2', '1-2-1', '1-2-2-1'])(
  'a drill of %s has it every way, plain and reduced',
  SLOW,
  (name) => {
    const forms = drillRounds(name, 'seed').map(({ position, answers }) => {
      const steps = answers.map((index) => explainFromFlags(position, cellAt(position, index)));
      const [{ pattern, clues }] = steps.find(
        (each) => each.length === 1 && each[0].pattern?.name === name,
      );
      return `${pattern.reduced} ${clues[0].x === clues[1].x ? 'down' : 'across'}`;
    });
    const kinds = ['false across', 'false down', 'true across', 'true down'];
    expect(forms.toSorted()).toEqual(kinds.flatMap((kind) => Array(4).fill(kind)));
  },
);

test('every other drill has rounds with answers, or boards that start safe', SLOW, () => {
  for (const habit of ['plain', 'pair', 'chain', 'slow-flags', 'dithering', 'gambles', 'detours'])
    expect(drillRounds(habit, 'seed').filter(({ answers }) => answers.length === 0)).toEqual([]);
  for (const { layout, start } of drillBoards('seed'))
    expect(layout.isMine[8 * start.y + start.x]).toBe(0);
});
