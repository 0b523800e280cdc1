import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NAMED_LEVELS } from '../../src/engine/level.ts';
import { writeAs } from '../../src/formats/any/write-any.ts';
import { simulate } from '../coach/simulated-player.ts';
import { jsonLines, scratchFolder, surefoot } from '../support/cli.ts';

function folderOfReplays() {
  const folder = scratchFolder();
  const save = (name, seed, level) => {
    const recording = { ...simulate(seed, { waste: 0.4 }, { level }), player: 'Ann' };
    writeFileSync(join(folder, name), writeAs(name.split('.')[1], { kind: 'replay', recording }));
  };
  for (let seed = 0; seed < 8; seed++) save(`${seed}.rawvf`, seed, NAMED_LEVELS.intermediate);
  save('copy.evf', 0, NAMED_LEVELS.intermediate);
  save('small.evf', 0, NAMED_LEVELS.beginner);
  writeFileSync(join(folder, 'notes.md'), 'My games');
  return folder;
}

test('a folder gets one object a level, and a game in two formats counts once', async () => {
  const { status, stdout } = await surefoot(['report', folderOfReplays(), '--json']);
  const [first, second] = jsonLines(stdout);
  expect(status).toBe(0);
  expect(first).toMatchObject({ level: '16x16/40', games: 8 });
  expect(first.findings[0]).toMatchObject({
    kind: 'wasted-clicks',
    msPerGame: expect.any(Number),
    text: expect.stringContaining('clicks a game change nothing'),
  });
  expect(second).toMatchObject({ level: '9x9/10', games: 1, findings: [] });
});

test('a damaged file is named, and the rest are reported', async () => {
  const folder = folderOfReplays();
  writeFileSync(join(folder, 'cut.avf'), 'x');
  const { status, stdout, stderr } = await surefoot(['report', folder]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('cut.avf')]);
  expect(stdout).toMatch(
    /^Intermediate: 8 games\n {2}1\. [^]*\.(rawvf|evf) at [^]*1 game is too few/,
  );
});

test('with no replay by that player, it says so', async () => {
  const { status, stderr } = await surefoot(['report', folderOfReplays(), '--player', 'Bob']);
  expect([status, stderr]).toEqual([1, 'surefoot: no replay was found by Bob\n']);
});
