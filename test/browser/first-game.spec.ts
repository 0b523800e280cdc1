import { expect } from '@playwright/test';
import { test } from './game-page.ts';

test('the first screen is a Beginner board, and the first click opens an area', async ({
  game,
}) => {
  await game.visit();
  await expect(game.page.getByRole('dialog')).toHaveCount(0);
  await expect(game.page.getByRole('gridcell')).toHaveCount(81);
  await game.open('E5');
  await expect(game.cell('E5')).toHaveAttribute('data-shows', '0');
});
