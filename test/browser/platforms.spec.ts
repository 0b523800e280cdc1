import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { A, test } from './game-page.ts';
import { saved } from './saved-play.ts';

const BACKUP = fileURLToPath(new URL('../release/version-1/backup.surefoot', import.meta.url));

async function importBackup(game) {
  const choosing = game.page.waitForEvent('filechooser');
  await game.choose('game', 'Open File…');
  await (await choosing).setFiles(BACKUP);
  await expect(game.notices).toContainText('Added');
}

test('a lost connection to storage offers a reload, which keeps the game', async ({
  game,
  page,
}) => {
  await game.visit(A);
  await game.open('C3');
  await saved(game);
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
    };
  });
  await game.flag('A1');
  await expect(game.notices).not.toContainText('full');
  await Promise.all([
    page.waitForEvent('load'),
    game.notices.getByRole('button', { name: 'Reload' }).click(),
  ]);
  await game.expectShows('F##10/12110/00000');
  await expect(game.notices).toBeEmpty();
});

test('in Safari a player with a history is led to a backup, once', async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    delete Navigator.prototype.vibrate;
  });
  await game.visit();
  await importBackup(game);
  await game.visit();
  await game.notices.getByRole('button', { name: 'Keep a backup' }).click();
  await expect(game.dialog).toContainText(/seven days.*Home Screen/);
  await game.visit();
  await game.choose('options', 'Settings…');
  await expect(game.dialog).toContainText('Long press');
  await expect(game.dialog).not.toContainText('Vibrate');
  await expect(game.notices).toBeEmpty();
});

test('on plain HTTP and with the language C, no button is dead and charts are drawn', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.storage;
    Object.defineProperty(Navigator.prototype, 'language', { value: 'C' });
    Object.defineProperty(Navigator.prototype, 'languages', { value: ['C'] });
  });
  await game.visit();
  await importBackup(game);
  await game.choose('game', 'History…');
  await game.dialog.getByRole('button', { name: 'Charts' }).click();
  await expect(game.dialog.locator('.history-chart canvas').first()).toBeVisible();
  await game.dialog.getByRole('button', { name: 'Backup' }).click();
  await expect(game.dialog).toContainText('keep a backup');
  await expect(game.dialog.getByRole('button', { name: 'Ask to Keep It' })).toHaveCount(0);
});

test('a counter paints its own ground, so a browser that darkens pages leaves it readable', async ({
  game,
}) => {
  await game.visit(A, { theme: 'light' });
  const corner = await game
    .counter('mines')
    .locator('canvas')
    .evaluate((canvas) => [...canvas.getContext('2d').getImageData(1, 1, 1, 1).data]);
  expect(Math.min(...corner)).toBeGreaterThan(200);
});
