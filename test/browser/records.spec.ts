import { expect } from '@playwright/test';
import { test } from './game-page.ts';
import {
  begin,
  expectBestTimes,
  expectRecords,
  saved,
  stopTime,
  TWO_MOVES,
  win,
} from './saved-play.ts';
import { storedValues } from './stored-data.ts';

test.beforeEach(async ({ game, page }) => {
  await stopTime(page);
  await game.visit('', TWO_MOVES);
});

test('only a faster win is a best time', async ({ game, page }) => {
  await win(game, 3000);
  await win(game, 2000);
  await expect(game.message).toHaveText('You win! · 2.000 s · New best time!');
  await win(game, 2500);
  await saved(game);
  await expect(game.message).toHaveText('You win! · 2.500 s');
  await page.reload();
  await expectBestTimes(game, /2\.000 s.*3 of 3/);
});

test('lose, undo, leave and resume: the wins stay, and so does the loss', async ({
  game,
  page,
}) => {
  for (const time of [3000, 2000, 4000]) await win(game, time);
  await page.keyboard.press('F2');
  const { safe, mine } = await begin(game);
  await game.open(mine);
  await page.keyboard.press('z');
  await game.expectStatus('playing');
  await saved(game);
  await page.reload();
  await game.open(safe);
  await game.expectStatus('won');
  await expect(page.locator('.status-line')).toContainText('Assisted');
  await saved(game);
  await expectRecords(game, {
    games: 4,
    wins: 3,
    streak: 0,
    longestStreak: 3,
    bests: [{ timeMs: 2000 }],
  });
});

test('a win with an undo is not counted', async ({ game, page }) => {
  const { safe, mine } = await begin(game);
  await game.flag(mine);
  await page.keyboard.press('z');
  await game.open(safe);
  await game.expectStatus('won');
  await saved(game);
  expect(await storedValues(page, 'records')).toEqual([]);
});

test('a retry has the same mines, even after a reload, and sets no record', async ({
  game,
  page,
}) => {
  const { safe, mine } = await begin(game);
  await game.open(mine);
  await page.keyboard.press('Shift+F2');
  await saved(game);
  await page.reload();
  await game.open('B2', safe);
  await game.expectStatus('won');
  await expect(page.locator('.status-line')).toContainText('Assisted');
  await saved(game);
  expect(await storedValues(page, 'records')).toEqual([
    { ...TWO_MOVES, games: 1, wins: 0, streak: 0, longestStreak: 0, countdown: false, bests: [] },
  ]);
});

test('leaving a game for a new one ends a streak, and it does not come back', async ({
  game,
  page,
}) => {
  await win(game, 1000);
  await page.keyboard.press('F2');
  await begin(game);
  await page.keyboard.press('F2');
  await expectRecords(game, { games: 2, wins: 1, streak: 0 });
  await page.reload();
  await game.expectShows('###/###/###');
});

test('undoing every move does not excuse leaving a game', async ({ game, page }) => {
  await begin(game);
  await page.keyboard.press('z');
  await game.expectStatus('ready');
  await page.keyboard.press('F2');
  await expectRecords(game, { games: 1, wins: 0 });
});
