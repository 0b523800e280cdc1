import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { formatPositionLink } from '../../src/formats/links/position-link.ts';
import { parsePosition } from '../../src/formats/position-text.ts';
import { A, PHONE, test } from './game-page.ts';

const sentenceOf = (page: Page) => page.locator('dialog .slide-panel p');

const cellOf = (page: Page, name: string) => page.locator(`dialog [data-cell="${name}"]`);

async function audit(page: Page) {
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
}

test('it explains a paused game at the price of marking it, and painting leaves the game alone', async ({
  game,
  page,
}) => {
  await game.visit(A);
  await game.open('C3');
  await game.press('p');
  await game.choose('coach', 'Analysis Board…');
  await expect(sentenceOf(page)).toHaveText('Best move (ringed): B1, safe.');
  await page.getByRole('button', { name: 'Why?', disabled: false }).click();
  await expect(sentenceOf(page)).toHaveText(/so C1 is a mine/);

  await page.getByRole('radio', { name: '8' }).check();
  await cellOf(page, 'A1').click();
  await expect(sentenceOf(page)).toHaveText(/impossible: the number at A1 is more than/);
  await game.press('Control+z');
  await expect(sentenceOf(page)).toHaveText(/B1, safe/);
  await page.getByLabel('Mines', { exact: true }).fill('5');
  await game.press('Enter');
  await expect(sentenceOf(page)).toHaveText(/cannot be 5: the numbers need 2/);

  await game.press('Escape', 'p');
  await game.expectShows('###10/12110/00000');
  await expect(page.locator('.status-line')).toContainText('Assisted');
});

test('a position is pasted, typed over, copied as text and passed on by link', async ({
  game,
  page,
}) => {
  await game.visit('');
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '3x1/1\n1##');
    dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  });
  await expect(sentenceOf(page)).toHaveText(/C1, safe/);
  await page.getByText('Paste, Copy or Share').click();
  const load = async (pasted: string) => {
    await page.getByLabel('Paste a position').fill(pasted);
    await page.getByRole('button', { name: 'Load' }).click();
  };
  await load('8x1/2\n#1#Q####');
  await expect(game.dialog).toContainText('line 2, column 4');
  await load('8x1x2\nH1HHHHHH');
  await cellOf(page, 'A1').focus();
  await page.keyboard.type('#1f1');
  await expect(page.getByLabel('As text')).toHaveValue('8x1/2\n#1F1####');
  await audit(page);

  const link = await page.getByLabel('As a link').inputValue();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(sentenceOf(page)).toHaveText(/25% mine chance/);
  expect(new URL(page.url()).hash).toBe('');
});

test.describe('on a phone, in Chinese', () => {
  test.use({ ...PHONE, locale: 'zh-CN' });

  test('a tap paints the cell under it on a scrolled board', async ({ game, page }) => {
    const wide = parsePosition(`40x1/2\n${'#'.repeat(40)}`);
    await game.visit(formatPositionLink(wide), { theme: 'dark' });
    await expect(sentenceOf(page)).toHaveText(/最佳一步/);
    await page.getByRole('radio', { name: '2' }).tap();
    await page.locator('dialog [role=gridcell][tabindex="0"]').focus();
    await game.press(...Array.from({ length: 8 }, () => 'Control+ArrowRight'));
    await cellOf(page, 'AN1').tap();
    await expect(sentenceOf(page)).toHaveText(/不可能出现.*AN1/);
    await expect(page.locator('.position-editor .ruler.x')).toContainText('AN');
    await audit(page);
  });
});

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);
    test('the cells are drawn where they are pressed, across the dialog', async ({
      game,
      page,
    }) => {
      await game.visit();
      await game.choose('coach', 'Analysis Board…');
      const picture = await page.locator('dialog .frame > canvas').first().boundingBox();
      const [first, last] = [await cellOf(page, 'A1').boundingBox(), cellOf(page, 'I1')];
      expect([first.x, first.y]).toEqual([expect.closeTo(picture.x), expect.closeTo(picture.y)]);
      await expect(last).toBeInViewport({ ratio: 0.9 });
    });
  });
}
