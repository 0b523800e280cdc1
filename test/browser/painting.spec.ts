import { expect } from '@playwright/test';
import { B, test } from './game-page.ts';
import { tilesOnScreen } from './screen-tiles.ts';

/** Eight blocks of three by three, whose middles are the numbers 1 to 8. */
const EVERY_NUMBER =
  '?board=*..**.******/.........*../............/************/*.**.**.**.*/...*..**.***';

for (const deviceScaleFactor of [1, 1.1, 1.25, 1.5, 2.625]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 701, height: 533 } });

    test('every tile is painted under its cell, pixel for pixel', async ({ game, page }) => {
      await game.visit(EVERY_NUMBER, { marks: true });
      await game.open('B2', 'E2', 'H2', 'K2', 'B5', 'E5', 'H5', 'K5');
      await game.flag('A1', 'B1', 'C1', 'C1');
      await expect
        .poll(() => tilesOnScreen(page))
        .toBe('FF?#########/#1##2##3##4#/############/############/#5##6##7##8#/############');
      await game.open('D1');
      await expect
        .poll(() => tilesOnScreen(page))
        .toBe('F!?X*#******/#1##2##3#*4#/############/************/*5**6**7**8*/###*##**#***');

      const stretch = await page
        .locator('.frame > canvas:first-child')
        .evaluate((canvas: HTMLCanvasElement) => {
          return canvas.getBoundingClientRect().width * devicePixelRatio - canvas.width;
        });
      expect(stretch).toBeCloseTo(0, 1);
    });
  });
}

test('a press sinks the cell under the pointer, and a chord its neighbours', async ({
  game,
  page,
}) => {
  const expectScreen = (rows: string) => expect.poll(() => tilesOnScreen(page)).toBe(rows);
  await game.visit(B);
  await game.open('B2');
  await game.flag('A1');
  await game.pointAt('B1');
  await page.mouse.down();
  await expectScreen('F0#/#2#/###');
  await game.pointAt('C1');
  await expectScreen('F#0/#2#/###');
  await page.mouse.down({ button: 'right' });
  await game.pointAt('B2');
  await expectScreen('F00/020/000');
  await page.mouse.up();
  await expectScreen('F##/#2#/###');
});

test('a new game and a pause leave nothing of the board on screen', async ({ game, page }) => {
  await game.visit('?level=3x3/8');
  await game.open('B2');
  await expect.poll(() => tilesOnScreen(page)).toBe('FFF/F8F/FFF');
  await game.face.click();
  await expect.poll(() => tilesOnScreen(page)).toBe('###/###/###');
  await game.visit(EVERY_NUMBER);
  await game.open('B2');
  await expect.poll(() => tilesOnScreen(page)).toMatch(/^#+\/#1#/);
  await game.press('p');
  await expect.poll(() => tilesOnScreen(page)).toMatch(/^#+\/###/);
});
