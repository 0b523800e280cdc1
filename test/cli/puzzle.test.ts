import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dealPuzzle, formatLayout, formatPosition } from '../../dist/node/index.js';
import { jsonLines, outcomeOf, scratchFolder, startSurefoot, surefoot } from '../support/cli.ts';
import { hasScript, openTerminal } from '../terminal/pseudo-terminal.ts';

test('each puzzle that is printed is the library’s, from the seed that it names', async () => {
  const printed = jsonLines(
    (await surefoot('puzzle --tier 4 --count 3 --seed a --json'.split(' '))).stdout,
  );
  expect(printed.map(({ seed }) => seed)).toEqual(['a', 'a/1', 'a/2']);
  for (const { width, height, mines, tier, layout, rows, seed } of printed) {
    const dealt = dealPuzzle({ tier, seed });
    expect([`${width}x${height}/${mines}`, ...rows, ''].join('\n')).toBe(
      formatPosition(dealt.position),
    );
    expect([tier, `${layout.join('\n')}\n`]).toEqual([4, formatLayout(dealt.layout)]);
  }
});

test('as text it gives no mine away, and `solve` reads it', async () => {
  const { stdout } = await surefoot(['puzzle']);
  expect(stdout).not.toContain('*');
  expect(
    JSON.parse((await surefoot(['solve', '-', '--json'], stdout)).stdout).best.mineChance,
  ).toBe(0);
});

test.each([
  ['puzzle --tier 7', 1, 'use a number from 1 to 6'],
  ['puzzle --tier 6 --size 8x8', 1, 'tier 5 would work'],
  ['puzzle --size big', 2, 'Use WIDTHxHEIGHT'],
  ['play --puzzle hard', 1, 'is not a tier'],
  ['play expert --puzzle', 2, 'a level or --puzzle'],
  ['generate 5x5/4 --grade fiendish', 1, 'choose the expert size'],
])('%s is refused', async (line, status, cause) => {
  expect(await surefoot(line.split(' '))).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('a line at a time, an unproven cell opens nothing and is shown with a mine', async () => {
  const { layout } = dealPuzzle({ tier: 3, seed: 'a' });
  const mine = layout.isMine.indexOf(1);
  const cell = { x: mine % layout.width, y: Math.floor(mine / layout.width) };
  const input = `open ${'ABCDEFGH'[cell.x]}${cell.y + 1}\nopen Z9\nhint\n`;
  const turns = jsonLines(
    (await surefoot(['play', '--puzzle', '#puzzle=a&tier=3', '--json'], input)).stdout,
  );
  expect(turns[1]).toMatchObject({ status: 'playing', rows: turns[0].rows, mistake: { cell } });
  expect(turns[1].mistake.layout[cell.y][cell.x]).toBe('*');
  expect([turns[2].error, turns[3].hint.kind]).toEqual([
    expect.stringContaining('off the board'),
    'safe',
  ]);
});

describe.skipIf(!hasScript)('in a pseudo-terminal', () => {
  test('a puzzle is pencilled, left, resumed and solved, and its result goes into a backup', async () => {
    const terminal = await openTerminal({ NO_COLOR: '1' });
    await terminal.start('--puzzle 1 --seed a');
    terminal.type('KHm');
    await terminal.expectScreen(/\*\?[^]*broken/);
    terminal.type('q');
    await terminal.expectRestored(0);
    await terminal.start('--puzzle');
    await terminal.expectScreen(/\*\?[^]*seed a/);
    terminal.type('?'.repeat(80));
    await terminal.expectScreen(/Solved![^]*No mistakes, \d+ hints\. Your rating is now 3\d\d/);
    terminal.type('nq');
    await terminal.expectRestored(0);

    const [other, file] = [scratchFolder(), join(scratchFolder(), 'backup')];
    for (const [data, way] of [
      [terminal.data, 'export'],
      [other, 'import'],
    ]) {
      await outcomeOf(
        startSurefoot(['backup', way, file], { env: { ...process.env, SUREFOOT_DATA: data } }),
      );
    }
    expect(JSON.parse(readFileSync(join(other, 'puzzles.json'), 'utf8'))).toMatchObject({
      solved: [{ tier: 1, seed: 'a' }],
      unfinished: [],
    });
  });
});
