import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { A, A_STARTED, test } from './game-page.ts';

const cellOf = (game, name) => game.dialog.locator(`[data-name="${name}"]`);
const press = (game, name) => game.dialog.getByRole('button', { name }).click();

async function expectAccessible(page) {
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
}

test('the tutorial is offered once, and is played by mouse and keyboard', async ({
  game,
  page,
}) => {
  await game.visit();
  await page.getByRole('button', { name: 'Tutorial' }).click();
  await cellOf(game, 'D1').click();
  await expect(game.dialog).toContainText('Not quite');
  await cellOf(game, 'C4').click();
  await cellOf(game, 'B2').click();
  await cellOf(game, 'B2').click({ button: 'right' });
  await game.press('ArrowLeft', 'Space', 'Enter');
  await cellOf(game, 'D1').click();
  await expect(game.dialog).toContainText('That would open a mine');
  await expectAccessible(page);
  for (const name of ['C1', 'E1']) await cellOf(game, name).click();
  await expect(game.dialog).toContainText('You win!');
  await press(game, 'Play');
  await game.expectStatus('ready');
  await game.visit();
  await game.choose('help', 'Tutorial');
  await expect(game.dialog).toContainText('Step 1 of 6');
  await expect(page.locator('.offer')).toHaveCount(0);
});

test('a lesson explains, counts right answers, and leaves the game alone', async ({
  game,
  page,
}) => {
  // The puzzles' seeds are drawn from this, so each is the same puzzle.
  await page.addInitScript(() => (crypto.getRandomValues = (words) => words));
  await game.visit(A);
  await game.open('C3');
  await game.choose('coach', 'Lessons…');
  await expectAccessible(page);
  await press(game, /The 1-1 Pattern/);
  await press(game, 'Try It');
  await press(game, 'Show Me');
  const sentence = game.dialog.locator('[aria-live]');
  await expect(sentence).toContainText('Here is how');
  for (let read = 0; read < 4; read++) await press(game, /^Next$/);
  const [, answer] = /([A-G]\d) is safe/.exec(await sentence.innerText());
  await press(game, 'Next Puzzle');
  await expect(sentence).toContainText('Pick a cell');
  await cellOf(game, answer).click();
  await expect(sentence).toContainText('Right!');
  await page.keyboard.press('Escape');
  await game.expectShows(A_STARTED);
  await game.visit();
  await game.choose('coach', 'Lessons…');
  await expect(game.dialog.getByRole('button', { name: /1-1/ })).toContainText('1 of 5 right');
});
