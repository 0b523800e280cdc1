import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GameFolder } from '../../src/terminal/store/game-folder.ts';
import { scratchFolder } from '../support/cli.ts';
import { openTerminal } from '../terminal/pseudo-terminal.ts';
import { fixturePath, readFixture, VERSIONS } from './fixtures.ts';

test.each(VERSIONS)('the terminal goes on from a folder of %s', async (version) => {
  const { ended, unfinished } = readFixture(version, 'terminal-games.json');
  const data = scratchFolder();
  cpSync(fixturePath(version, 'terminal'), data, { recursive: true });
  const faults = [];
  const games = [...new GameFolder(data, (fault) => faults.push(fault)).games()];
  expect([games.length, faults]).toEqual([ended.length + unfinished.length, []]);

  const terminal = await openTerminal({ NO_COLOR: '1' }, data);
  await terminal.start('');
  await terminal.expectScreen(/3 +#\|> # #[^]*as you left it/);
  terminal.type('m');
  await terminal.expectScreen(new RegExp(`Won 1 of 2\\s+Best: ${ended[0].csv.seconds} s`));
});
