import { spawn } from 'node:child_process';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BatchQueue } from '../../src/cli/autoplay/batch-queue.ts';
import { parseLevel } from '../../src/engine/level.ts';
import { Bot } from '../../src/play/bot.ts';
import { winInterval } from '../../src/play/win-rate.ts';
import { COMMAND, outcomeOf, surefoot } from '../support/cli.ts';

/** Dense enough that many games are won and many lost. */
const LEVEL = '8x8/13';
const RUN = ['autoplay', LEVEL, '--rule', 'safe', '--seed', 'a'];

/** Each game by a bot of its own, so that none can depend on those before it. */
function winsOf(first: number, games: number): number {
  const run = { level: parseLevel(LEVEL), rule: 'safe', seed: 'a' } as const;
  const results = Array.from({ length: games }, (_, at) => new Bot(run).play(first + at));
  return results.filter(({ won }) => won).length;
}

async function reportOf(...args: string[]) {
  const { status, stdout, stderr } = await surefoot([...args, '--json']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

describe('surefoot autoplay', () => {
  test.each(['1', '3'])('plays the games of its range with --jobs %s', async (jobs) => {
    const wins = winsOf(25, 60);
    const report = await reportOf(...RUN, '--first', '25', '--games', '60', '--jobs', jobs);
    expect(report).toMatchObject({
      games: 60,
      wins,
      winRate: wins / 60,
      interval: winInterval({ games: 60, wins }),
      interrupted: false,
    });
    expect(report.gamesPerSecond).toBeGreaterThan(0);
  });

  test('prints a result to read', async () => {
    const { stdout } = await surefoot(['autoplay', '3x3/0', '--games', '20', '--seed', 'a\u001b']);
    expect(stdout).toContain('0 to 19 of seed "a\\u001b"');
    expect(stdout).toContain('100.00% (95% interval 83.89% to 100.00%)');
  });

  test.each([
    [['--games', '0'], 2, 'from 1 to'],
    [['--jobs', '1.5'], 2, 'from 1 to 256'],
    [['--first', '-1'], 2, 'from 0 to'],
    [['--rule', 'lucky'], 1, '"lucky" is not a rule'],
    [['3x3/9'], 1, 'from 0 to 8 mines'],
  ])('refuses %j', async (args, status, cause) => {
    expect(await surefoot(['autoplay', ...args])).toEqual({
      status,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });

  // Only util-linux's `script` takes these options.
  test.runIf(process.platform === 'linux')(
    'shows progress on a terminal, and on Ctrl+C reports the first games',
    async () => {
      const command = `exec "$NODE" "$COMMAND" ${RUN.join(' ')} --games 999999999 --jobs 2 --json`;
      const env = { ...process.env, SHELL: '/bin/sh', NODE: process.execPath, COMMAND };
      const terminal = spawn('script', ['-qfec', command, '/dev/null'], { env });
      onTestFinished(() => void terminal.kill());
      const outcome = outcomeOf(terminal);
      let screen = '';
      terminal.stdout.on('data', (chunk) => (screen += chunk));
      await expect.poll(() => screen, { timeout: 60_000 }).toMatch(/[1-9]\d*\/999999999, won \d/);
      terminal.stdin.write('\u0003');

      const { status, stdout } = await outcome;
      const report = JSON.parse(stdout.slice(stdout.indexOf('{')));
      expect(status).toBe(0);
      expect(report.games).toBeGreaterThan(0);
      expect(report).toMatchObject({ interrupted: true, wins: winsOf(0, report.games) });
    },
  );
});

describe('the ledger', () => {
  test('hands out each game once', () => {
    const queue = new BatchQueue({ first: 10, games: 5 }, { games: 0 });
    expect([queue.take(3), queue.take(3), queue.take(3)]).toEqual([
      { first: 10, games: 3 },
      { first: 13, games: 2 },
      undefined,
    ]);
  });

  test('counts no game while an earlier one is under way', () => {
    const queue = new BatchQueue({ first: 10, games: 9 }, { games: 0, wins: 0 });
    queue.record(12, { games: 3, wins: 1 });
    queue.record(17, { games: 2, wins: 0 });
    expect(queue.tally).toEqual({ games: 0, wins: 0 });
    queue.record(10, { games: 2, wins: 2 });
    expect(queue.tally).toEqual({ games: 5, wins: 3 });
  });
});
