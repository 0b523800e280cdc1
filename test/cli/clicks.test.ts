import { expect, test } from 'vitest';
import { deal, formatLayout, Game, writeAs } from '../../src/index.ts';
import { jsonLines, scratchFile, surefoot } from '../support/cli.ts';

const boardOf = (level) => formatLayout(deal({ level, seed: 'clicks' }).layout);

test('the route wins when it is given to play', async () => {
  const file = scratchFile(boardOf('intermediate'));
  const found = JSON.parse((await surefoot(['clicks', file, '--json'])).stdout);
  expect(Object.keys(found)).toEqual(['clicks', 'bbbv', 'proven', 'route']);
  expect([found.proven, found.route.length]).toEqual([true, found.clicks]);
  expect(found.clicks).toBeLessThan(found.bbbv);
  const played = await surefoot(['play', '--board', file, '--json'], found.route.join('\n'));
  const turns = jsonLines(played.stdout);
  expect(turns.filter(({ error }) => error)).toEqual([]);
  expect(turns.at(-1).status).toBe('won');
});

test('the text says that a count is proven, and lists the moves', async () => {
  expect(await surefoot(['clicks', '-'], '*..\n...\n')).toEqual({
    status: 0,
    stdout:
      '2 clicks clear this board, whose 3BV is 2. It is proven that no route is shorter.\n\nopen A2\nopen C2\n',
    stderr: '',
  });
});

test('the text says that a count is not proven', async () => {
  const { stdout } = await surefoot(['clicks', '-'], boardOf('600x3/400'));
  expect(stdout).toContain('A shorter one may exist.');
});

test('a replay gives the route of its board', async () => {
  const { layout, start } = deal({ seed: 'clicks' });
  const replay = writeAs('evf', new Game({ layout }, [{ kind: 'open', ...start, time: 0 }]));
  const fromBoard = await surefoot(['clicks', '-'], formatLayout(layout));
  expect(fromBoard.status).toBe(0);
  expect(await surefoot(['clicks', '-'], replay)).toEqual(fromBoard);
});

test.each(['5x3/2\n###10\n12110\n00000', '###10\n12110\n00000'])(
  'a position with unknown mines is refused: %j',
  async (position) => {
    const { status, stdout, stderr } = await surefoot(['clicks', '-'], position);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toContain('does not show where all its mines are');
  },
);
