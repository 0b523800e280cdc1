import { expect } from '@playwright/test';
import { PHONE, test } from './game-page.ts';

test.use({ ...PHONE, viewport: { width: 390, height: 720 } });

test('fifty hints on Expert show all their text, and every cell that they name', async ({
  game,
  page,
}) => {
  await game.visit('?level=expert&rule=no-guess&seed=phone');
  await game.cell('O8').tap();
  await game.expectStatus('playing');
  const [sentence, next] = [page.locator('.slide-panel p'), page.locator('.slide-panel .next')];
  let said = '';
  for (let played = 0; played < 50; ) {
    await game.press('h');
    await expect(sentence).not.toHaveText(said);
    await expect(sentence).not.toHaveText('Thinking…');
    said = await sentence.innerText();
    played += Number((await next.innerText()) === 'Play It');
    await expect(sentence).toBeInViewport({ ratio: 1 });
    expect(await sentence.evaluate((text) => text.scrollHeight - text.clientHeight)).toBe(0);
    for (const name of said.match(/\b[A-Z]{1,2}\d+/g) ?? []) {
      await expect(game.cell(name), said).toBeInViewport({ ratio: 0.9 });
    }
  }
  expect((await page.getByRole('gridcell').first().boundingBox()).width).toBeGreaterThan(20);
});
