import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, scratchFile, scratchFolder, surefoot } from '../support/cli.ts';

const GAME = `Player: \x1b[2J\x9bAl
Width: 4
Height: 1
Board:
00*0
0.000 lc (0 0)
0.000 lr (0 0)
0.400 lc (50 0)
0.500 lr (50 0)
`;

test('replay goes on past a bad file, and fails at the end', async () => {
  const [bad, good] = [scratchFile('*rmv'), scratchFile(GAME)];
  const { status, stdout } = await surefoot(['replay', bad, good, '-', '--json'], '?b=43&m=6vg');
  expect(status).toBe(1);
  expect(stdout).not.toContain('\x9b');
  expect(jsonLines(stdout)).toMatchObject([
    { file: bad, error: 'the RMV file is cut short' },
    { file: good, outcome: 'won', timeMs: 500, bbbv: 2, player: '\x1b[2J\x9bAl' },
    { file: '-', format: 'pttacg', mines: 8 },
  ]);
});

test('replay reads a folder to any depth, in order, and names what is no replay', async () => {
  const folder = scratchFolder();
  const at = (...names) => join(folder, ...names);
  mkdirSync(at('old'));
  for (const name of ['10.rawvf', '9.rawvf', '.hidden', 'old/a.rawvf'])
    writeFileSync(at(name), GAME);
  writeFileSync(at('notes.txt'), 'Practise chording\n');
  symlinkSync(folder, at('old', 'circle'));
  const { status, stdout } = await surefoot(['replay', folder, '--json']);
  expect(status).toBe(1);
  expect(jsonLines(stdout)).toMatchObject([
    { file: at('9.rawvf'), outcome: 'won' },
    { file: at('10.rawvf'), outcome: 'won' },
    { file: at('notes.txt'), error: expect.stringContaining('no replay, board or position') },
    { file: at('old', 'a.rawvf'), outcome: 'won' },
    { file: at('old', 'circle'), error: expect.stringContaining('folder') },
  ]);
});

test('replay says that a folder has nothing to read', async () => {
  const { status, stderr } = await surefoot(['replay', scratchFolder()]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('this folder has no files')]);
});

test('replay prints a summary, in which a name cannot steer the terminal', async () => {
  expect((await surefoot(['replay', '-'], GAME)).stdout).toBe(String.raw`-
  RAWVF replay, 4x1/1
  Player: \u001b[2J\u009bAl
  Result: won, 0.500 s, solved 3BV 2, 3BV/s 4.000
  Clicks: 2 left, 0 right, 0 double, efficiency 100%
  Board:  3BV 2, ZiNi 2, openings 1, islands 1
`);
});

test('convert goes by the extension, and play reads the result', async () => {
  const board = join(scratchFolder(), 'board.ABF');
  expect(await surefoot(['convert', '-', board], GAME)).toEqual({
    status: 0,
    stdout: '',
    stderr: '',
  });
  expect([...readFileSync(board)]).toEqual([4, 1, 0, 1, 2, 0]);
  expect((await surefoot(['play', '--board', board, '--json'], 'open A1')).stdout).toContain(
    '01##',
  );
  expect((await surefoot(['convert', board, '-', '--to', 'txt'])).stdout).toBe('..*.\n');
});

test('a refusal writes no file, and spoils none', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'old.evf'), 'old');
  for (const [name, status] of [
    ['old.evf', 1],
    ['new.rawvf', 1],
    ['new.avf', 2],
  ]) {
    expect((await surefoot(['convert', '-', join(folder, name)], '*.')).status).toBe(status);
  }
  expect(readdirSync(folder)).toEqual(['old.evf']);
  expect(readFileSync(join(folder, 'old.evf'), 'utf8')).toBe('old');
});

test('solve reads a .mine position', async () => {
  const { stdout } = await surefoot(['solve', '-', '--json'], '4x1x1\nH1HH');
  expect(JSON.parse(stdout).mineChance).toEqual([0.5, 0, 0.5, 0]);
});
