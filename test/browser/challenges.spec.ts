// A challenge's round trip, between two browser profiles.

import { expect } from '@playwright/test';
import { A, GamePage, test } from './game-page.ts';

async function linkFrom(game: GamePage, offer: string) {
  await game.choose('game', 'Share…');
  const link = await game.dialog.getByRole('textbox', { name: offer }).inputValue();
  await game.press('Escape');
  return link.slice(link.indexOf('#'));
}

async function win(game: GamePage, seconds: number) {
  await game.open('C3');
  await game.page.clock.fastForward(seconds * 1000);
  await game.open('B1');
  await game.expectStatus('won');
}

test.afterEach(async ({ browser, context }) => {
  for (const other of browser.contexts()) if (other !== context) await other.close();
});

async function profile(browser, baseURL) {
  const page = await (await browser.newContext({ baseURL })).newPage();
  await page.clock.install();
  return new GamePage(page);
}

async function challenged({ game, browser, baseURL }) {
  await game.page.clock.install();
  await game.visit(A);
  await win(game, 600);
  const link = await linkFrom(game, 'Challenge');
  const friend = await profile(browser, baseURL);
  await friend.visit(link);
  return { friend, link, race: friend.page.getByRole('region', { name: 'Race' }) };
}

async function historyOf(game: GamePage) {
  await game.choose('game', 'History…');
  return game.dialog.locator('tbody tr').first();
}

test('both players see the same two times and the same winner', async ({
  game,
  browser,
  baseURL,
}) => {
  const { friend, race } = await challenged({ game, browser, baseURL });
  await win(friend, 100);
  await expect(race).toContainText('You beat the ghost');
  await friend.page.reload();
  await expect(race).toContainText('You beat the ghost');
  const [margin, theirs, mine] = (await race.innerText()).match(/[\d.]+ s/g);
  const reply = await linkFrom(friend, 'Reply');

  await game.visit(reply);
  const result = `Your friend wins by ${margin}5×3, 2 minesResultYou${mine}Your friend${theirs}`;
  await expect(game.dialog).toContainText(result);
  await game.page.reload();
  await expect(game.dialog).toContainText(result);
  await game.press('Escape');
  await expect(await historyOf(game)).toContainText(`Race lost against ${theirs}`);
  await expect(await historyOf(friend)).toContainText(`Race won against ${mine}`);

  await friend.dialog.getByRole('button', { name: 'Backup', exact: true }).click();
  const saving = friend.page.waitForEvent('download');
  await friend.dialog.getByRole('button', { name: 'Save Backup' }).click();
  const moved = await profile(browser, baseURL);
  await moved.visit();
  const choosing = moved.page.waitForEvent('filechooser');
  await moved.choose('game', 'Open File…');
  await (await choosing).setFiles(await (await saving).path());
  await expect(moved.notices).toContainText('Added 1 game');
  await expect(await historyOf(moved)).toContainText(`Race won against ${mine}`);
});

test('an undo loses to a clean run, and so does a second try', async ({
  game,
  browser,
  baseURL,
}) => {
  const { friend, link, race } = await challenged({ game, browser, baseURL });
  await friend.open('C3', 'A1');
  await friend.press('z');
  await friend.open('B1');
  await expect(race).toContainText('The ghost wins: a clean run beats an assisted one');
  await friend.visit(link);
  await friend.expectStatus('ready');
  await win(friend, 1);
  await expect(race).toContainText('The ghost wins: a clean run');
});

test('a clean win is shared as clean from any moment of its replay, and Play On is not', async ({
  game,
  page,
}) => {
  const offer = game.dialog.getByRole('group', { name: 'Challenge' });
  await page.clock.install();
  await game.visit(A);
  await win(game, 5);
  await game.choose('coach', 'Replay and Review');
  await page.locator('.replay').waitFor();
  await game.press('Home', '.');
  await game.choose('game', 'Share…');
  await expect(offer).toContainText(/board: \d\.\d{3} s\./);
  await game.press('Escape');
  await page.getByRole('button', { name: 'Play On' }).click();
  await game.open('B1');
  await game.choose('game', 'Share…');
  await expect(offer).toContainText('(assisted)');
});

test('a board that was played before, here or in another tab, makes a race assisted', async ({
  game,
  browser,
  baseURL,
}) => {
  const { friend, link, race } = await challenged({ game, browser, baseURL });
  await game.visit(link);
  await expect(game.page.getByRole('region', { name: 'Race' })).toContainText('played this board');

  const peek = new GamePage(await friend.page.context().newPage());
  await peek.visit(link);
  await peek.open('C3', 'A1');
  await expect(await historyOf(peek)).toContainText('Race lost');
  await win(friend, 1);
  await expect(race).toContainText('The ghost wins: a clean run');
});

test('each friend’s reply is kept, and a reply can be sent later from the History', async ({
  game,
  browser,
  baseURL,
}) => {
  const { friend, link } = await challenged({ game, browser, baseURL });
  const other = await profile(browser, baseURL);
  await other.visit(link);
  for (const [racer, seconds] of [
    [friend, 100],
    [other, 900],
  ]) {
    await win(racer, seconds);
    await racer.press('F2');
    await (await historyOf(racer)).getByRole('button').click();
    await racer.page.locator('.replay').waitFor();
    await game.visit(await linkFrom(racer, 'Reply'));
    await expect(game.dialog).toContainText('kept in the History');
    await game.press('Escape');
  }
  await expect(await historyOf(game)).toContainText(/Race lost against 100.*Race won against 900/);
});

test('the player’s own saved replay is not listed a second time', async ({ game, page }) => {
  await game.visit(A);
  await game.open('C3', 'B1');
  await game.choose('coach', 'Replay and Review');
  await page.getByRole('button', { name: /^Save/ }).click();
  const saving = page.waitForEvent('download');
  await game.dialog.getByRole('button', { name: 'EVF' }).click();
  const file = await (await saving).path();
  await game.visit();
  const choosing = page.waitForEvent('filechooser');
  await game.choose('game', 'Open File…');
  await (await choosing).setFiles(file);
  await page.locator('.replay').waitFor();
  await expect(await historyOf(game)).toContainText('Practice');
  await expect(game.dialog.locator('tbody tr')).toHaveCount(1);
});
