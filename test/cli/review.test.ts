import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readAny } from '../../src/formats/any/read-any.ts';
import { review } from '../../src/index.ts';
import { scratchFile, surefoot } from '../support/cli.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

const LOST = `Width: 5
Height: 3
Board:
*0*00
00000
00000
0.000 lc (40 40)
0.000 lr (40 40)
1.500 lc (40 8)
1.500 lr (40 8)
`;

test('a loss gets its verdict, its proof and its moment', async () => {
  const { stdout } = await surefoot(['review', scratchFile(LOST)]);
  expect(stdout).toMatch(
    /^Verdict: missed-deduction\nThe numbers proved that C1 was a mine\.\n\n {2}The 1 at/,
  );
  expect(stdout).toContain('1.50 s  C1    proven mine');
  const { verdict, moves } = JSON.parse((await surefoot(['review', '-', '--json'], LOST)).stdout);
  expect([verdict, ...moves.map(({ judgement }) => judgement)]).toEqual([
    'missed-deduction',
    'first',
    'proven-mine',
  ]);
});

test('a board is refused, as it holds no game', async () => {
  expect(await surefoot(['review', '-'], '*..\n...\n')).toMatchObject({
    status: 1,
    stderr: 'surefoot: standard input: this is a board, with no game to review\n',
  });
});

test.skipIf(!hasShared)('every sample replay gets a verdict that fits its outcome', () => {
  const sample = (name) => readFileSync(sharedPath('formats', 'samples', name));
  const played = Object.entries(JSON.parse(sample('expected.json')).files).filter(
    ([, { outcome }]) => outcome,
  );
  expect(played.length).toBeGreaterThan(40);
  for (const [name, { outcome }] of played) {
    const { verdict } = review(readAny(sample(name), name).recording);
    expect(['won', 'unfinished'].includes(verdict) ? verdict : 'lost', name).toBe(outcome);
  }
});
