import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { A, A_STARTED, PHONE, test } from './game-page.ts';

const sentenceOf = (game) => game.page.locator('.review p');

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(screen, () => {
    test.use(options);

    test('a loss is explained without moving the board, proved, and retried in one click', async ({
      game,
      page,
    }) => {
      await game.visit(A);
      await game.open('C3');
      const before = await game.grid.boundingBox();
      await game.open('C1');
      const verdict = page.locator('.verdict', {
        hasText: 'The numbers proved that C1 was a mine',
      });
      await expect(verdict).toBeVisible();
      expect(await game.grid.boundingBox()).toEqual(before);
      await page.locator('[data-action=review]').click();
      await game.expectShows(A_STARTED);
      await page.getByRole('button', { name: 'Why?' }).click();
      await expect(sentenceOf(game)).toHaveText(/so C1 is a mine/);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      await page.getByRole('button', { name: 'Retry from That Move' }).click();
      await game.open('B1');
      await game.expectStatus('won');
    });
  });
}

test('a mark on the timeline goes to its guess, with the chances shown, and gives the luck', async ({
  game,
  page,
}) => {
  await game.visit('?board=..*....*');
  await game.open('B1', 'D1', 'C1');
  await page.locator('[data-verdict=poor-guess]').waitFor();
  await page.locator('[data-action=review]').click();
  await expect(sentenceOf(game)).toHaveText(/75% at C1 and only 25%.*guesses made: 20%/);
  await page.getByRole('button', { name: /A forced guess at D1/ }).press('Enter');
  await game.expectShows('#1######');
  await expect(sentenceOf(game)).toHaveText(/forced guess at D1, with a mine chance of 20%/);
  await expect(page.locator('canvas.chances')).toBeVisible();
  await page.getByRole('button', { name: 'Close the replay' }).click();
  await expect(page.locator('canvas.chances')).toHaveCount(0);
  await game.expectStatus('lost');
});
