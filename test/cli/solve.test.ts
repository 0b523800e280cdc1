import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { parsePosition } from '../../src/formats/position-text.ts';
import { chanceView } from '../../src/terminal/chance-view.ts';
import { scratchFile, surefoot } from '../support/cli.ts';

test('a pipe gets a plain board, with the best move and any wrong flags', async () => {
  const { status, stdout } = await surefoot(['solve', '-'], '7x1/2\n01#2#1F');
  expect(status).toBe(0);
  expect(stdout.split('\n')).toEqual([
    '7x1/2',
    '    A   B   C   D   E   F   G',
    '1   .   1   *   2   *   1 @ok',
    '',
    'ok safe   * mine   % chance of a mine   @ best move',
    'Best move: G1, which is safe.',
    'Flags on cells that are safe: 1.',
    '',
  ]);
});

test('--json reads a UTF-16 file and prints one object', async () => {
  const file = scratchFile(Buffer.from('\uFEFF4x1/1\r\n#1##\r\n', 'utf16le'));
  const { stdout } = await surefoot(['solve', file, '--json']);
  const best = { x: 3, y: 0, mineChance: 0 };
  expect(stdout).toBe(`${JSON.stringify({ mineChance: [0.5, 0, 0.5, 0], exact: true, best })}\n`);
});

test('there is no best move when only mines are left', async () => {
  const { stdout } = await surefoot(['solve', '-', '--json'], '2x1/1\n1#');
  expect(JSON.parse(stdout)).toEqual({ mineChance: [0, 1], exact: true, best: null });
});

test('an impossible position is bad input', async () => {
  const stderr = 'surefoot: standard input: the numbers at A1, C1 contradict each other\n';
  expect(await surefoot(['solve', '-', '--json'], '3x1/1\n1#0')).toEqual({
    status: 1,
    stdout: '',
    stderr,
  });
});

test('colour adds nothing that plain text lacks, and rounding makes nothing certain', () => {
  const analysis = { mineChance: [1e-9, 1 - 1e-9, 0.25], exact: false };
  const view = (coloured) =>
    chanceView(parsePosition('3x1/1\n##X'), analysis, { x: 0, y: 0, mineChance: 1e-9 }, coloured);
  expect(view(false)).toMatch(/@<1%>99% 25%\n[^]*is <1%[^]*is lost[^]*estimates/);
  expect(view(true)).not.toBe(view(false));
  expect(stripVTControlCharacters(view(true)).replace(/ +$/gm, '')).toBe(view(false));
});
