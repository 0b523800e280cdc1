import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { jsonLines, outcomeOf, scratchFile, startSurefoot, surefoot } from '../support/cli.ts';

interface Report {
  readonly status: string;
  readonly minesLeft: number;
  readonly rows: string[];
  readonly error?: string;
  readonly note?: string;
}

const A = '*.*../...../.....';
const B = '*../.../..*';

const board = (rows: string): string[] => ['--board', scratchFile(rows.replaceAll('/', '\n'))];

async function play(args: string[], input: string | Uint8Array): Promise<Report[]> {
  const { status, stdout, stderr } = await surefoot(['play', '--json', ...args], input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return jsonLines(stdout) as Report[];
}

describe('the rules', () => {
  test.each([
    ['a zero floods', A, 'open C3', 'playing', 2, '###10/12110/00000'],
    ['a number does not flood', A, 'open D2', 'playing', 2, '#####/###1#/#####'],
    [
      'a flag survives a flood',
      '....*./....*./....*.',
      'flag B2,open A1',
      'playing',
      2,
      '0002##/0F03##/0002##',
    ],
    ['a flag protects its cell', A, 'open C3,flag A1,open A1', 'playing', 1, 'F##10/12110/00000'],
    ['flag toggles', A, 'open C3,flag A1,flag A1', 'playing', 2, '###10/12110/00000'],
    ['an open cell takes no flag', A, 'open C3,flag B2', 'playing', 2, '###10/12110/00000'],
    ['flags do not win', A, 'open C3,flag A1,flag C1', 'playing', 0, 'F#F10/12110/00000'],
    [
      'the counter goes below zero',
      A,
      'open C3,flag A1,flag B1,flag C1',
      'playing',
      -1,
      'FFF10/12110/00000',
    ],
    ['a flag starts no game', B, 'flag A1', 'ready', 1, 'F##/###/###'],
    ['too few flags do not chord', B, 'open B2,flag A1,chord B2', 'playing', 1, 'F##/#2#/###'],
    [
      'too many flags do not chord',
      B,
      'open B2,flag A1,flag B1,flag C1,chord B2',
      'playing',
      -1,
      'FFF/#2#/###',
    ],
    ['a wrong chord loses', B, 'open B2,flag A1,flag B1,chord B2', 'lost', 0, 'F!0/121/01X'],
    ['a right chord wins', B, 'open B2,flag A1,flag C3,chord B2', 'won', 0, 'F10/121/01F'],
    [
      'one click can win',
      '*****/*...*/*...*/*...*/*****',
      'open C3',
      'won',
      0,
      'FFFFF/F535F/F303F/F535F/FFFFF',
    ],
    ['no mine of a given board moves', B, 'open A1', 'lost', 2, 'X##/###/##*'],
    ['a finished game stays as it is', B, 'open A1,open B2', 'lost', 2, 'X##/###/##*'],
  ])('%s', async (_, layout, moves, status, minesLeft, rows) => {
    const reports = await play(board(layout), moves.replaceAll(',', '\n'));
    expect(reports).toHaveLength(moves.split(',').length + 1);
    expect(reports.at(-1)).toEqual({ status, minesLeft, rows: rows.split('/') });
  });

  test('a million cells flood at once', async () => {
    const rows = `${'.'.repeat(1000)}/`.repeat(1000).replace(/\.\/$/, '*');
    const [, after] = await play(board(rows), 'open A1');
    expect(after.status).toBe('won');
  });

  test('16 mines leave room for an opening on 5x5', async () => {
    const [, after] = await play(['5x5/16'], 'open C3');
    expect(after.rows[2]).toBe('F303F');
    expect(after.note).toBeUndefined();
  });

  test.each([17, 24])('%i mines give a safe cell, and say so once', async (mines) => {
    const [, first, second] = await play([`5x5/${mines}`], 'open C3\nflag A1');
    expect(first.rows[2][2]).toMatch(/[1-8]/);
    expect(first.note).toContain('no room for an opening');
    expect(second.note).toBeUndefined();
    const { stdout } = await surefoot(['play', `5x5/${mines}`], 'open C3');
    expect(stdout).toContain('no room for an opening');
  });

  test('a seed repeats its board', async () => {
    const [first, again, other] = await Promise.all(
      ['abc', 'abc', 'abd'].map((seed) => play(['expert', '--seed', seed], 'open H8')),
    );
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });
});

describe('moves', () => {
  test.each([
    ['dig C3', '"dig C3" is not a move'],
    ['open', '"open" is not a move'],
    ['open 3C', '"3C" is not a cell'],
    ['open A1 B1', '"A1 B1" is not a cell'],
    ['flag F1', 'F1 is off the board, which runs from A1 to E3'],
    ['x'.repeat(200_000), 'is not a move'],
  ])('bad line %# adds an error and changes nothing', async (line, cause) => {
    const [start, refused, next] = await play(board(A), `${line}\nopen C3\n`);
    const { error, ...state } = refused;
    expect(error).toContain(cause);
    expect(state).toEqual(start);
    expect(next).toEqual({ status: 'playing', minesLeft: 2, rows: ['###10', '12110', '00000'] });
  });

  test.each([
    ['any case and spacing', '  OPEN\tc3 \n'],
    ['a byte-order mark and CRLF', '\uFEFFopen C3\r\n'],
    ['full-width characters', 'ｏｐｅｎ\u3000Ｃ３\n'],
    ['UTF-16', Buffer.from('\uFEFFopen C3\r\n', 'utf16le')],
  ])('are read with %s', async (_, input) => {
    expect(await play(board(A), input)).toEqual(await play(board(A), 'open C3\n'));
  });

  test('each line is answered before the next is sent, even a blank one', async () => {
    const child = startSurefoot(['play', '--json', ...board(A)]);
    const moves = ['open C3', '', 'open B1'];
    const statuses: string[] = [];
    for await (const line of createInterface(child.stdout)) {
      statuses.push((JSON.parse(line) as Report).status);
      if (moves.length > 0) child.stdin.write(`${moves.shift()}\n`);
      else child.stdin.end();
    }
    expect(statuses).toEqual(['ready', 'playing', 'playing', 'won']);
  });

  test('a closed pipe ends the game quietly', async () => {
    const child = startSurefoot(['play', 'expert']);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    child.stdin.write('flag A1\n'.repeat(1000));
    const [stderr] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect({ status: child.exitCode, stderr }).toEqual({ status: 0, stderr: '' });
  });
});

describe('the plain board', () => {
  test('has column letters and row numbers, and is the default for a pipe', async () => {
    const args = ['play', ...board(B)];
    const piped = await surefoot(args, 'open A1');
    expect(piped.stdout.split('\n\n')).toEqual([
      '   A B C\n1  # # #\n2  # # #\n3  # # #\nReady. Mines left: 2',
      '   A B C\n1  X # #\n2  # # #\n3  # # *\nGame over. Mines left: 2',
      '',
    ]);
    expect(await surefoot([...args, '--plain'], 'open A1')).toEqual(piped);
  });

  test('fits Expert in 80 columns, with each name above its column', async () => {
    const { stdout } = await surefoot(['play', 'expert'], 'flag AD16');
    const lines = stdout.split('\n\n')[1].split('\n');
    const lastRow = lines[17];
    const column = lastRow.indexOf('F');
    expect(lastRow).toMatch(/^16 .{0,76}F$/);
    expect(lines[0][column] + lines[1][column]).toBe('AD');
  });
});

describe('--board', () => {
  test('reads standard input for -', async () => {
    expect(await play(['--board', '-'], '*..\n...\n')).toEqual([
      { status: 'ready', minesLeft: 1, rows: ['###', '###'] },
    ]);
  });

  test('reads a file as Notepad saves it', async () => {
    const saved = Buffer.from('\uFEFFMy board\r\n\r\n* . *\r\n. . .\r\n', 'utf16le');
    const [, after] = await play(['--board', scratchFile(saved)], 'open B1');
    expect(after.rows).toEqual(['#2#', '###']);
  });

  test('names the file, line and column of a fault', async () => {
    const file = scratchFile('*..\n.o.\n');
    const { status, stderr } = await surefoot(['play', '--board', file]);
    expect(status).toBe(1);
    expect(stderr).toContain(`${file}: line 2, column 2: "o" is not a cell`);
  });

  test('refuses more than 32 MB without waiting for the end', async () => {
    const child = startSurefoot(['play', '--board', '-']);
    child.stdin.write(Buffer.alloc(33 * 1024 * 1024, '.'));
    const { status, stderr } = await outcomeOf(child);
    expect(status).toBe(1);
    expect(stderr).toContain('limit of 32 MB');
  });
});
