import { expect } from '@playwright/test';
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
    for (const [menu, form, field, value, cause] of [
      ['game', 'Custom…', 'Width', '1001', 'from 1 to 1000, not 1001'],
      ['game', 'Custom…', 'Height', '2.5', 'not 2.5'],
      ['game', 'Custom…', 'Mines', '81', 'from 0 to 80 mines, not 81'],
      ['game', 'Custom…', 'Mines', '', 'Mines needs a number'],
      ['options', 'Countdown…', 'Seconds', '0', 'from 1 to 9999 whole seconds, not 0'],
    ] as const) {
      await game.choose(menu, form);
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
    await other.choose('game', 'Unfinished Games…');
    await expect(other.dialog).toContainText('5×3, 2 mines', { timeout: 2000 });
  }).toPass();
  await other.page.close();
}
