import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { bbbv } from '../../src/engine/bbbv.ts';
import { jsonLines, scratchFile, startSurefoot, surefoot } from '../support/cli.ts';
import { layoutOf } from '../support/games.ts';

async function json(command: string, input = '', ...more: string[]) {
  const { status, stdout, stderr } = await surefoot(
    [...command.split(' '), ...more, '--json'],
    input,
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return jsonLines(stdout);
}

describe('generate', () => {
  test('a board depends only on the seed and its number', async () => {
    const boards = await json('generate --grade medium --seed a --count 3');
    expect(boards[0]).toMatchObject({ width: 9, height: 9, mines: 10, start: { x: 4, y: 4 } });
    expect(boards[0]).toMatchObject({ rule: 'no-guess', grade: 'medium', method: 'uniform' });
    expect(boards[0].bbbv).toBe(bbbv(layoutOf(boards[0].layout.join('/'))));
    expect(boards[1].layout).not.toEqual(boards[0].layout);
    expect(await json('generate --grade medium --seed a/2')).toEqual([boards[2]]);
  });

  test.each(['--rule safe', '--grade hard'])(
    'with %s, it prints the board that play deals, in a form that play reads',
    async (rule) => {
      const options = `expert ${rule} --seed ${'*.'.repeat(40)}`;
      const { stdout } = await surefoot(`generate ${options} --start C3`.split(' '));
      const moves = ['open C3', ...Array.from({ length: 16 }, (_, y) => `open Z${y + 1}`)].join(
        '\n',
      );
      const played = await json(`play ${options}`, moves);
      expect(played.at(-1).status).toBe('lost');
      expect(await json('play --board', moves, scratchFile(stdout))).toEqual(played);
    },
  );

  test('it says when there is no room for an opening', async () => {
    expect(await json('generate 3x3/8')).toMatchObject([{ noRoomForOpening: true }]);
  });

  test.each([
    ['5x5/20 --rule no-guess', 1, '16 mines would work'],
    ['--rule safe --grade easy', 1, 'only no-guess boards have a grade'],
    ['--grade evil', 1, 'not a grade'],
    ['--start Z1', 1, 'off the board'],
    ['--count 0', 2, 'whole number'],
  ])('%s is refused', async (args, status, cause) => {
    const outcome = await surefoot(['generate', ...args.split(' ')]);
    expect(outcome).toEqual({ status, stdout: '', stderr: expect.stringContaining(cause) });
  });

  test('a closed pipe ends it quietly', async () => {
    const child = startSurefoot(['generate', '--count', '1000000000']);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await once(child, 'exit')).toEqual([0, null]);
  });
});

describe('play', () => {
  test('a refused deal is an error that changes nothing', async () => {
    const [ready, refused, won] = await json('play 3x3/5 --rule no-guess', 'open B2\nopen A1');
    expect(refused).toEqual({ ...ready, error: expect.stringContaining('no no-guess board') });
    expect(won.status).toBe('won');
  });

  test.each([
    ['fair', { status: 'playing', rows: ['#101####'], note: expect.stringContaining('spared') }],
    ['no-guess', { status: 'lost', rows: ['#1X1###*'] }],
  ])("a board's mines move only under fair: %s", async (rule, last) => {
    const moves = 'open B1\nopen D1\nopen C1';
    const turns = await json(`play --rule ${rule} --board`, moves, scratchFile('..*....*'));
    expect(turns.at(-1)).toEqual({ minesLeft: 2, ...last });
  });
});
