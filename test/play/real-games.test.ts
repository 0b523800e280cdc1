import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Game } from '../../src/play/game.ts';
import { hasShared, sharedPath } from '../support/shared.ts';
import { readRawvf } from './rawvf.ts';

const readSample = (name) => readFileSync(sharedPath('formats', 'samples', name), 'utf8');

test.skipIf(!hasShared)('recorded games end as other programs say, with the same clicks', () => {
  const { files } = JSON.parse(readSample('expected.json'));
  const names = Object.keys(files).filter((name) => name.endsWith('.rawvf'));
  expect(names).not.toHaveLength(0);
  for (const name of names) {
    const { setup, log } = readRawvf(readSample(name));
    const game = new Game(setup, log);
    const { outcome, timeMs, left, right, double } = files[name];
    const ending = game.isOver ? game.status : 'unfinished';
    expect
      .soft({ outcome: ending, timeMs: game.elapsed(), ...game.clicks }, name)
      .toEqual({ outcome, timeMs, left, right, double });
  }
});
