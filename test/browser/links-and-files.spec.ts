import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { Game, parseLayout, writeAs } from '../../src/index.ts';
import { A, A_STARTED, GamePage, test } from './game-page.ts';

async function openFile(game: GamePage, name: string, buffer: Buffer) {
  const choosing = game.page.waitForEvent('filechooser');
  await game.choose('game', 'Open File…');
  await (await choosing).setFiles({ name, mimeType: 'text/plain', buffer });
}

test('a seed deals the same board each time, and leaves the address', async ({ game, page }) => {
  const play = async (seed: string) => {
    await game.visit(`?level=expert&rule=opening&seed=${seed}`);
    await game.open('H8');
    await game.expectStatus('playing');
    return game.shows();
  };
  const first = await play('abc');
  expect(new URL(page.url()).search).toBe('');
  await expect(page.locator('.status-line')).toHaveText('Expert · Practice');
  expect(await play('abd')).not.toBe(first);
  expect(await play('abc')).toBe(first);
});

test('a board too full for an opening says so', async ({ game }) => {
  await game.visit('?level=5x5/17');
  await game.open('C3');
  await expect(game.message).toContainText('No room for an opening');
});

test('a board file is read as people save it', async ({ game }) => {
  await game.visit();
  await openFile(game, 'a.txt', Buffer.from('\ufeff*.*..\r\n.....\r\n.....\r\n', 'utf16le'));
  await game.expectShows('#####/#####/#####');
  await game.open('C3');
  await game.expectShows(A_STARTED);
});

test.describe('bad input names its cause, and the game stays', () => {
  test.beforeEach(async ({ game }) => {
    await game.visit(A);
    await game.open('C3');
  });

  test('in a link', async ({ game, page }) => {
    await expectStored(game);
    for (const [link, cause] of [
      ['?level=5x5/25', 'takes from 0 to 24 mines, not 25'],
      ['?level=<b>huge</b>', '"<b>huge</b>" is not a level'],
      ['?rule=lucky', '"lucky" is not a rule'],
      ['?board=*../..', 'this row has 2 cells'],
    ]) {
      await game.visit(link);
      await expect(game.notices).toContainText(cause);
      await game.expectShows(A_STARTED);
    }
    await page.getByRole('button', { name: 'Close' }).click();
    await expect(game.notices).toBeEmpty();
  });

  test('in a file', async ({ game }) => {
    for (const [name, content, cause] of [
      ['<i>a.txt', '*..\n.x.', 'line 2, column 2: "x" is not a cell'],
      ['empty.txt', '', 'the file is empty'],
      ['full.txt', '**\n**', 'a board of 4 cells takes from 0 to 3 mines, not 4'],
    ]) {
      await openFile(game, name, Buffer.from(content));
      await expect(game.notices).toContainText(`${name} could not be opened: ${cause}`);
      await game.expectShows(A_STARTED);
    }
  });

  test('in a form', async ({ game, page }) => {
    for (const [form, field, value, cause] of [
      ['Custom', 'Width', '1001', 'from 1 to 1000, not 1001'],
      ['Custom', 'Height', '2.5', 'not 2.5'],
      ['Custom', 'Mines', '81', 'from 0 to 80 mines, not 81'],
      ['Custom', 'Mines', '', 'Mines needs a number'],
      ['Countdown', 'Seconds', '0', 'from 1 to 9999 whole seconds, not 0'],
    ] as const) {
      await game.pickNewGame(form);
      await page.getByRole('spinbutton', { name: field }).fill(value);
      await game.press('Enter');
      await expect(game.dialog.getByRole('alert')).toContainText(cause);
      await game.press('Escape');
      await game.expectShows(A_STARTED);
    }
  });
});

/** A second tab lists the game once it has reached storage. */
async function expectStored(game: GamePage) {
  const other = new GamePage(await game.page.context().newPage());
  await expect(async () => {
    await other.visit();
    await other.showHistory('Games');
    await expect(other.dialog).toContainText('5×3, 2 mines', { timeout: 2000 });
  }).toPass();
  await other.page.close();
}

async function drop(page, files) {
  const picking = page.waitForEvent('filechooser');
  await page.locator('#menu-game').click();
  await page.getByRole('menu').getByLabel('Open File…').click();
  const named = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: '',
    buffer: Buffer.from(content),
  }));
  await (await picking).setFiles(named);
}

test('rows with no header ask for the mine count', async ({ game, page }) => {
  await game.visit();
  await drop(page, { 'rows.txt': 'x x x\n1 2 x\n. 1 x' });
  await game.dialog.getByLabel('Mines', { exact: true }).fill('2');
  await game.press('Enter');
  await expect(game.dialog).toContainText('Best move (ringed): C1, safe.');
});

test('a backup among files is imported, and notes are passed over', async ({ game, page }) => {
  await game.visit();
  const backup = readFileSync('test/release/version-1/backup.surefoot');
  await drop(page, {
    'old.surefoot': backup,
    'notes.json': '{"a":1}',
    'x.mvr': [1, 2, 3, 0, 0, 7],
  });
  await expect(game.notices).toContainText('1 file that is no replay or board was passed over');
  await expect(game.notices).toContainText(
    '.mvr files are of a format that Surefoot does not read',
  );
  await expect(game.notices).toContainText(/Added \d+ games/);
});

test('a replay is listed once, under its own date and no rule', async ({ game, page }) => {
  const played = new Game({ layout: parseLayout('*..') }, [{ kind: 'open', x: 2, y: 0, time: 0 }]);
  const dated = { ...played.recording, playedAt: '2019-11-19T12:00:00Z' };
  await game.visit();
  await drop(page, { 'undated.rawvf': writeAs('rawvf', played) });
  await page.locator('.replay').waitFor();
  await drop(page, { 'a.rawvf': writeAs('rawvf', dated), 'a.evf': writeAs('evf', dated) });
  await page.getByRole('button', { name: 'Show in History' }).click();
  await expect(game.dialog.locator('tbody tr')).toHaveText([/Nov 19, 2019/]);
  await expect(game.dialog).not.toContainText('Open Start');
});
