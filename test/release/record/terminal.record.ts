import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { importBackup, readHistory } from '../../browser/release-page.ts';
import { outcomeOf, scratchFile, scratchFolder, startSurefoot } from '../../support/cli.ts';
import { openTerminal } from '../../terminal/pseudo-terminal.ts';
import { fixturePath, type Played } from '../fixtures.ts';
import { commandOf } from '../run.ts';
import { openRelease } from './page-hands.ts';
import { goesOn, guessesWrong, type Hands, Player, until } from './player.ts';
import { library, RELEASE, saveJson, VERSION } from './release.ts';

type Terminal = Awaited<ReturnType<typeof openTerminal>>;

const command = commandOf(RELEASE);

function storedGames({ data }: Terminal) {
  return readdirSync(data, { recursive: true, encoding: 'utf8' })
    .filter((name) => /^(playing|ended).*\.json$/.test(name))
    .map((name) => JSON.parse(readFileSync(join(data, name), 'utf8')));
}

/** For the next game that is stored. A move is done once it has reached the game's file. */
function terminalHands(terminal: Terminal): Hands {
  const earlier = new Set(storedGames(terminal).map(({ summary }) => summary.id));
  const current = () => storedGames(terminal).find(({ summary }) => !earlier.has(summary.id));
  return {
    async move(kind, cell) {
      const before = current()?.summary.length ?? 0;
      const { x, y } = library.parseCell(cell, { width: 16, height: 16 });
      const key = { open: ' ', mark: 'f', undo: 'u' }[kind];
      terminal.type(`HHHKKK${'l'.repeat(x)}${'j'.repeat(y)}${key}`);
      await vi.waitFor(() => expect(current().summary.length).toBeGreaterThan(before), 15_000);
    },
    async setup() {
      const { layout, ...setup } = await vi.waitFor(() => current().setup);
      if (!layout) return setup;
      const bits = Buffer.from(layout, 'base64');
      const cells = { length: setup.level.width * setup.level.height };
      const isMine = Uint8Array.from(cells, (_, at) => (bits[at >> 3] >> (at & 7)) & 1);
      return { ...setup, layout: { ...setup.level, isMine } };
    },
    // The history is put in order by its dates, which go by the second.
    settle: () => setTimeout(250),
  };
}

test('a terminal’s folder', async () => {
  const terminal = await openTerminal({ NO_COLOR: '1' }, scratchFolder(), command);
  const games: Played[] = [];
  let isRunning = false;
  const quit = async () => {
    if (!isRunning) return;
    terminal.type('q');
    await terminal.expectRestored(0);
    await setTimeout(1000);
  };
  const begin = async (args: string) => {
    await quit();
    await terminal.start(args);
    isRunning = true;
    const hands = terminalHands(terminal);
    const row = terminal.lines().find((line) => /^\s*\d+ .*\(\)/.test(line));
    if (!row) return Player.begin(hands, 'A1');
    const labels = terminal.lines().find((line) => /^\s+A B/.test(line)) ?? '';
    return Player.begin(hands, `${labels[row.indexOf('()') + 1]}${Number.parseInt(row, 10)}`);
  };
  const play = async (
    name: string,
    args: string,
    wanted: typeof guessesWrong | typeof goesOn,
    finish?: (player: Player) => Promise<unknown>,
    more?: Partial<Played>,
  ) => {
    const player = await until(() => begin(args), wanted, games);
    await finish?.(player);
    games.push(player.ended(name, more));
  };
  const win = (player: Player) => player.win();
  const lose = (player: Player) => player.move('open', player.mine);
  const undoAndWin = (player: Player) => player.move('undo').then(() => player.win());

  await play('safe, won', '4x4/5 --rule safe', goesOn, win);
  await play('safe, lost', '4x4/5 --rule safe', goesOn, lose);
  await play('opening, given up', '5x4/5 --rule opening', goesOn, async () => terminal.type('n'));
  await play('fair, spared and won', '5x5/8 --rule fair', guessesWrong, win);
  await play('no-guess, won', '6x5/5 --rule no-guess --grade easy', goesOn, win);
  await play('won after an undo', '5x4/5 --rule opening --clock untimed', goesOn, (player) =>
    player.move('mark', player.mine).then(() => undoAndWin(player)),
  );
  await play('lost, undone and won', '4x3/4 --rule safe', guessesWrong, undoAndWin, {
    misjudged: true,
  });
  await play('countdown, timed out', '5x3/4 --rule safe --seconds 2', goesOn, async (player) => {
    await terminal.expectScreen(/time is up/);
    player.twin.apply({ kind: 'wait', time: 2000 });
  });
  await play('practice, won', `--board ${scratchFile('..*.*\n.....\n')}`, goesOn, win);
  await play('the daily board, lost', '--daily', goesOn, lose);

  const last = await until(() => begin('4x4/5 --rule safe'), goesOn, games);
  await last.move('mark', last.mine);
  await quit();
  // A new game from the menu is what the folder remembers, and it would give up the one above.
  const unfinished = [last.unfinished('safe, with a flag')];
  await terminal.start('beginner --rule opening');
  terminal.type('mljl\r');
  await terminal.expectScreen(/Intermediate · No Guessing/);
  await quit();

  const folder = fixturePath(VERSION, 'terminal');
  rmSync(folder, { recursive: true, force: true });
  cpSync(terminal.data, folder, { recursive: true });

  const backup = join(scratchFolder(), 'terminal.surefoot');
  const env = { ...process.env, SUREFOOT_DATA: terminal.data };
  await outcomeOf(startSurefoot(['backup', 'export', backup], { command, env }));
  const game = await openRelease();
  await game.visit();
  await importBackup(game, backup);
  const history = await readHistory(game);
  expect(history).toHaveLength(games.length);
  const ended = games.map((played, at) => ({ ...played, csv: history[at] }));
  saveJson('terminal-games.json', { now: Date.now(), ended, unfinished }, 2);
});
