import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { GamePage, test } from './game-page.ts';
import { stopTime, TWO_MOVES, win } from './saved-play.ts';
import { readStored } from './stored-data.ts';

/** The dark theme; on Beginner two wins, a loss and a no-guess win; an import; an unfinished game. */
const SAMPLE = readFileSync(new URL('../release/version-1/small/backup.surefoot', import.meta.url));

function press({ dialog }: GamePage, name: string) {
  return dialog.getByRole('button', { name, exact: true }).click();
}

async function openBackups(game: GamePage) {
  await game.choose('game', 'History…');
  await press(game, 'Backup');
}

async function restore(game: GamePage, buffer: Buffer, report: string) {
  const [chooser] = await Promise.all([
    game.page.waitForEvent('filechooser'),
    press(game, 'Import Backup…'),
  ]);
  await chooser.setFiles({ name: 'backup', mimeType: '', buffer });
  await expect(game.dialog.getByRole('alert')).toContainText(report);
}

async function download(game: GamePage, button: string) {
  const [file] = await Promise.all([game.page.waitForEvent('download'), press(game, button)]);
  return readFileSync(await file.path());
}

test('the history filters, ranks, draws and replays its games', async ({ game, page }) => {
  await game.visit();
  await openBackups(game);
  await restore(game, SAMPLE, 'Added 6 games');
  await expect(page.locator('html')).toHaveAttribute('data-look', 'dark');
  expect((await download(game, 'Save CSV')).toString()).toContain(`"'=1+1 <b>张三</b>",no,\r\n`);
  const rows = game.dialog.locator('tbody tr');

  await press(game, 'Records');
  await expect(rows.filter({ hasText: 'Open Start' })).toHaveText([
    /9\.000 s with flags.*7\.000 s no flags.*2 of 3.*longest 2/,
  ]);

  await press(game, 'Charts');
  await expect(game.dialog).toContainText('2 wins: best 7.000 s, median 8.000 s.');
  await expect(game.dialog.getByRole('img').locator('canvas')).toHaveCount(2);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await press(game, 'Games');
  await game.dialog.getByLabel('Player').selectOption({ label: '=1+1 <b>张三</b>' });
  await expect(rows).toHaveCount(1);
  await game.dialog.getByLabel('Player').selectOption({ label: 'You' });
  await game.dialog.getByLabel('Sort by').selectOption('time');
  await expect(rows).toHaveText([/7\.000/, /9\.000/, /12\.000/]);
  await game.dialog.getByLabel('Show').selectOption('all');
  await expect(rows).toHaveText([/12\.000/, /Lost/, /7\.000/, /9\.000/]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await game.dialog.getByLabel('Level').selectOption('9x9/10 opening');
  await game.dialog.getByLabel('Show').selectOption('won');
  await expect(rows).toHaveText([/7\.000/, /9\.000/]);
  await game.dialog.getByLabel('Up to').fill('2025-01-02');
  await expect(rows).toHaveText([/9\.000/]);
  await press(game, 'Replay');
  await expect(page.getByRole('slider')).toBeVisible();
  await expect(game.dialog).toBeHidden();
  await expect(game.cell('E5')).toHaveAttribute('data-shows', '0');
});

test('a backup merges into another browser, once', async ({ game, page, browser }) => {
  await stopTime(page);
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean((document.body.dataset.asked = 'yes'));
  });
  await game.visit('', TWO_MOVES);
  await expect(page.locator('body')).not.toHaveAttribute('data-asked');
  await win(game, 1500);
  await expect(page.locator('body')).toHaveAttribute('data-asked');
  await page.clock.resume();
  await openBackups(game);
  await restore(game, SAMPLE, 'Added 6 games');
  const backup = await download(game, 'Save Backup');

  const other = new GamePage(await browser.newPage());
  await other.visit('', { theme: 'light' });
  await openBackups(other);
  await restore(other, SAMPLE, 'Added 6 games');
  await restore(other, backup, 'Added 1 game; 6 already here');
  const [here, there] = [await readStored(page), await readStored(other.page)];
  expect(there.stores).toEqual(here.stores);
  expect(JSON.parse(there.localStorage['surefoot.settings'])).toMatchObject({
    ...TWO_MOVES,
    theme: 'light',
  });
  await other.page.close();
});

test('a backup that fails at its very end changes nothing', async ({ game, page }) => {
  const [header, settings, first] = gunzipSync(SAMPLE).toString().split('\n');
  // Enough that some have been written by the time that the fault shows.
  const games = Array.from({ length: 450 }, (_, at) => first.replace('"id":"', `"id":"${at}`));
  await game.visit();
  await openBackups(game);
  const before = await readStored(page);
  await restore(
    game,
    gzipSync([header, settings, ...games].join('\n')),
    'Nothing was imported: the backup is damaged or cut short at record 452',
  );
  expect(await readStored(page)).toEqual(before);
});
