import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { A, PHONE, test } from './game-page.ts';

const sentenceOf = (game) => game.page.locator('.slide-panel p');

test('one key goes from roughly where, through the reasoning, to the move', async ({ game }) => {
  await game.visit(A);
  await game.open('C3');
  for (const sentence of [
    /safe move in the lit area/,
    /Look at the numbers at/,
    /so C1 is a mine/,
    /so B1 is safe/,
    /^Open B1/,
  ]) {
    await game.page.keyboard.press('h');
    await expect(sentenceOf(game)).toHaveText(sentence);
  }
  await expect(game.page.locator('.ruler.x')).toHaveText('ABCDE');
  await expect(game.page.locator('.status-line')).toContainText('Assisted');
  expect((await new AxeBuilder({ page: game.page }).analyze()).violations).toEqual([]);
  await game.page.keyboard.press('h');
  await game.expectStatus('won');
  await expect(sentenceOf(game)).toBeHidden();
});

test('a wrong flag is pointed out, a move drops the hint, and a right flag is proved on request', async ({
  game,
}) => {
  await game.visit(A);
  await game.open('C3');
  await game.flag('B1');
  await game.page.getByRole('button', { name: 'Hint' }).click();
  await expect(sentenceOf(game)).toHaveText(/One of your flags is wrong/);
  await game.flag('B1', 'C1');
  await expect(sentenceOf(game)).toHaveText(/Play on/);
  await game.page.keyboard.press('w');
  await expect(sentenceOf(game)).toHaveText(/so C1 is a mine/);
});

test('once the game is over, the hint button is the way to its review', async ({ game, page }) => {
  await game.visit(A);
  await game.open('C3', 'B1');
  await expect(page.getByRole('button', { name: 'Hint' })).toBeHidden();
  await page.getByTitle('Review', { exact: true }).click();
  await expect(page.getByText('Won without a single guess.')).toBeVisible();
});

test.describe('on a phone, in Chinese', () => {
  test.use({ ...PHONE, locale: 'zh-CN' });

  test('the labels of a turned board stand beside the cells that they name', async ({ game }) => {
    await game.visit('?level=expert&seed=a');
    await game.cell('J8').tap();
    await game.page.getByRole('button', { name: '提示' }).tap();
    await expect(sentenceOf(game)).toHaveText(/亮起的区域/);
    const offsets = async () => {
      const cell = await game.centreOf('J8');
      const letter = await game.page
        .locator('.ruler.y')
        .getByText('J', { exact: true })
        .boundingBox();
      const number = await game.page
        .locator('.ruler.x')
        .getByText('8', { exact: true })
        .boundingBox();
      return Math.hypot(
        letter.y + letter.height / 2 - cell.y,
        number.x + number.width / 2 - cell.x,
      );
    };
    await expect.poll(offsets).toBeLessThan(1.5);
  });
});
