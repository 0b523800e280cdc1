import { expect } from '@playwright/test';
import { A, type GamePage, test } from './game-page.ts';

const ONE_ROW = { level: { width: 20, height: 1, mines: 1 } };

test.beforeEach(async ({ game }) => {
  await game.stopTime();
  await game.repeatSeeds();
});

/** With one mine in one row, the two ends open everything else. */
async function winOneRow(game: GamePage, milliseconds: number) {
  await game.press('F2');
  await game.open('A1');
  await game.expectStatus('playing');
  await game.page.clock.runFor(milliseconds);
  await game.open('T1');
}

test('the stopwatch starts with the first opening, once', async ({ game, page }) => {
  await game.visit(A);
  for (let restart = 0; restart < 3; restart++) {
    await game.open('C3');
    await game.press('Shift+F2');
  }
  await game.flag('A1');
  await page.clock.runFor(2000);
  await game.expectDigits('time', '000');
  await game.open('C3');
  await game.expectDigits('time', '001');
  await game.expectDigits('mines', '001');
  await page.clock.runFor(5000);
  await game.expectDigits('time', '006');
  await game.open('B1');
  await page.clock.runFor(2000);
  await expect(game.message).toHaveText('You win! · 5.000 s');
  await game.expectDigits('time', '006');
});

test('time without ticks counts, and the display holds at 999', async ({ game, page }) => {
  await game.visit(A);
  await game.open('C3');
  await page.clock.fastForward(1_200_000);
  await game.expectDigits('time', '999');
  await game.open('B1');
  await expect(game.message).toHaveText('You win! · 1200.000 s');
});

test('an untimed game shows no time and sets none', async ({ game }) => {
  await game.visit('', ONE_ROW);
  await game.startWith('Untimed');
  await winOneRow(game, 3000);
  await game.expectDigits('time', '   ');
  await expect(game.message).toHaveText('You win!');
});

test('a countdown keeps a score, and settles the flags when time is up', async ({ game, page }) => {
  await game.visit(A, { clockMode: 'countdown', cellSize: 16 });
  await game.expectDigits('time', '120');
  await game.open('C3');
  await game.flag('A1', 'B1', 'C1');
  await expect(page.locator('.status-line')).toContainText('Score 12');
  await page.clock.runFor(119_999);
  await game.expectDigits('time', '001');
  await page.clock.runFor(1);
  await game.expectDigits('time', '000');
  await game.expectShows('F!F10/12110/00000');
  await expect(game.message).toHaveText('Game over: time is up · 120.000 s · Score 13');
  const spill = await page
    .locator('.status-line')
    .evaluate((line) => line.scrollHeight - line.clientHeight);
  expect(spill).toBe(0);
});

test('Best Times keeps the fastest win, and none from a link', async ({ game, page }) => {
  await game.visit('?level=20x1/1&seed=practice', ONE_ROW);
  await game.open('A1', 'T1');
  await game.expectStatus('won');
  await winOneRow(game, 4000);
  await expect(game.message).toHaveText('You win! · 4.000 s · New best time!');
  await winOneRow(game, 2500);
  await expect(game.message).toHaveText('You win! · 2.500 s · New best time!');
  await winOneRow(game, 3000);
  await page.clock.resume();
  await game.showHistory('Records');
  await expect(game.dialog.getByRole('cell')).toHaveText([
    '20×1, 1 mine Open Start',
    '2.500 s no flags · Jan 15, 2030',
    '100% 3 of 3',
    '3 longest 3',
  ]);
  await game.press('Escape');
  await expect(game.message).toHaveText('You win! · 3.000 s');
});

test('best scores are kept by duration, and a tie goes to the time left', async ({
  game,
  page,
}) => {
  await game.visit('', { ...ONE_ROW, clockMode: 'countdown' });
  await winOneRow(game, 4000);
  await winOneRow(game, 3000);
  await expect(game.message).toHaveText('You win! · 3.000 s · Score 20 · New best score!');
  await game.pickNewGame('Countdown');
  await page.getByLabel('Seconds', { exact: true }).fill('30');
  await game.press('Enter');
  await winOneRow(game, 5000);
  await expect(game.message).toContainText('New best score!');
  await page.clock.resume();
  await game.showHistory('Records');
  await expect(game.dialog.getByRole('table').last().locator('tbody tr')).toHaveText([
    /30 s 20 .* 2030 ?25\.000 s/,
    /120 s 20 .* 2030 ?117\.000 s/,
  ]);
});
