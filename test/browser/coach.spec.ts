import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { A, A_STARTED, A_WON, type GamePage, PHONE, test } from './game-page.ts';

const CLEAR = [0, 0, 0, 0];
const GREEN = [0, 135, 90, 255];
const MAROON = [110, 10, 25, 255];

/** The overlay's colour in a cell, clear of its figures and of any ring. */
async function overlayAt(game: GamePage, name: string) {
  const box = await game.cell(name).boundingBox();
  if (!box) throw new Error(`${name} is not in view`);
  return game.page.locator('canvas.chances').evaluate(
    (canvas: HTMLCanvasElement, [x, y]) => {
      const { left, top } = canvas.getBoundingClientRect();
      const [across, down] = [x - left, y - top].map((length) => length * devicePixelRatio);
      return [...(canvas.getContext('2d')?.getImageData(across, down, 1, 1).data ?? [])];
    },
    [box.x + box.width * 0.4, box.y + box.height * 0.16],
  );
}

test('the chances follow the game, and it stays assisted', async ({ game, page }) => {
  await game.visit(A);
  await game.open('C3');
  await game.press('c');
  await expect(game.cell('B1')).toHaveAccessibleName('B1, covered, safe, best move');
  await expect(game.cell('A1')).toHaveAccessibleName('A1, covered, certainly a mine');
  await expect.poll(() => overlayAt(game, 'B1')).toEqual(GREEN);
  expect(await overlayAt(game, 'C3')).toEqual(CLEAR);

  await game.press('p');
  await expect(game.cell('B1')).toHaveAccessibleName('B1, covered');
  await expect.poll(() => overlayAt(game, 'B1')).toEqual(CLEAR);
  await game.press('p');
  await page.getByRole('button', { name: 'Hide' }).click();
  await expect(page.locator('canvas.chances')).toHaveCount(0);
  await page.reload();
  await game.expectShows(A_STARTED);
  await expect(page.locator('.aside')).toContainText('Assisted');

  await game.press('c', 'z');
  await expect(game.cell('E2')).toHaveAccessibleName('E2, covered, 13% mine chance');
});

test('the bot waits out a pause, stops when told, and wins past a wrong flag', async ({
  game,
  page,
}) => {
  await game.stopTime();
  await game.visit(A);
  await game.open('C3');
  await game.flag('B1');
  const flagged = await game.shows();
  const stop = page.getByRole('button', { name: 'Stop' });
  await game.choose('coach', 'Watch the Bot Play');
  await expect(page.locator('.aside')).toContainText('Assisted');
  await game.press('p');
  await page.clock.runFor(5000);
  await game.press('p');
  await expect(stop).toBeVisible();
  await stop.click();
  await page.clock.runFor(5000);
  expect(await game.shows()).toBe(flagged);

  await game.press('b');
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', '100 moves/s');
  await page.clock.resume();
  await game.expectShows(A_WON);
  await expect(stop).toHaveCount(0);
});

test('a move by the player takes the game back from the bot', async ({ game, page }) => {
  await game.stopTime();
  await game.visit(A);
  await game.press('b');
  await expect(page.getByRole('slider')).toBeVisible();
  await game.open('C3');
  await expect(page.getByRole('slider')).toHaveCount(0);
  await page.clock.runFor(5000);
  expect(await game.shows()).toBe(A_STARTED);
});

test('F1 and F2 do nothing behind a dialog, not even in the browser', async ({ game, page }) => {
  await game.visit(A);
  await game.open('C3');
  await game.press('F1');
  await expect(game.dialog).toBeVisible();
  for (const key of ['F1', 'F2']) {
    const init = { key, bubbles: true, cancelable: true };
    const leftToBrowser = await game.dialog.evaluate(
      (dialog, press) => dialog.dispatchEvent(new KeyboardEvent('keydown', press)),
      init,
    );
    expect(leftToBrowser).toBe(false);
  }
  await page.keyboard.press('Escape');
  await game.expectShows(A_STARTED);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the chances lie on the right cells of a turned board', async ({ game, page }) => {
    await game.visit(`?board=${['*.*', '...', '...'].map((row) => row.padEnd(14, '.')).join('/')}`);
    await expect(game.grid).toHaveAttribute('aria-colcount', '3');
    await game.cell('C3').tap();
    await game.choose('coach', 'Mine Chances');
    await expect.poll(() => overlayAt(game, 'B1')).toEqual(GREEN);
    expect(await overlayAt(game, 'C1')).toEqual(MAROON);
    expect(await overlayAt(game, 'A2')).toEqual(CLEAR);
    const { violations } = await new AxeBuilder({ page })
      .include('.strips')
      .setLegacyMode()
      .analyze();
    expect(violations).toEqual([]);
  });

  test('the menus leave room for the longest status, and fit a phone on its side', async ({
    game,
    page,
  }) => {
    await game.visit('?level=5x5/20&seed=a');
    await game.cell('C3').tap();
    await expect(game.message).toContainText('No room for an opening');
    await expect(page.locator('.status-line > span')).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 740, height: 360 });
    await expect(page.locator('#menu-help')).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => innerWidth)).toBe(740);
  });
});
