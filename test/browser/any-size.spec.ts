import { expect } from '@playwright/test';
import {
  boxOf,
  cellUnder,
  cellWidth,
  expectCellAt,
  expectCues,
  middleOf,
} from './board-geometry.ts';
import { shifted } from './fingers.ts';
import { type GamePage, test } from './game-page.ts';

const LARGE = '?level=100x100/2000&seed=size';
const EVERY_SIDE = ['left', 'right', 'up', 'down'];

/** Puts the mouse on a cell that is well off the middle. */
async function pointAtCell(game: GamePage) {
  const name = await cellUnder(game, shifted(await middleOf(game.grid), -205, 53));
  const at = await game.centreOf(name);
  await game.page.mouse.move(at.x, at.y);
  return { name, at };
}

test('the wheel and Shift with an arrow pan, and cues show where the board goes on', async ({
  game,
  page,
}) => {
  await game.visit(LARGE);
  await expectCues(game, EVERY_SIDE);
  const { name, at } = await pointAtCell(game);
  await page.mouse.wheel(30, 100);
  await expectCellAt(game, name, shifted(at, -30, -100));
  await page.keyboard.press('Shift+ArrowLeft');
  await expectCellAt(game, name, shifted(at, (await boxOf(game.grid)).width / 4 - 30, -100));
  await page.mouse.wheel(-9000, -9000);
  await expectCues(game, ['right', 'down']);
  await expect(game.cell('A1')).toBeInViewport({ ratio: 1 });
  await page.mouse.wheel(9000, 9000);
  await expectCues(game, ['left', 'up']);
  await expect(game.cell('CV100')).toBeInViewport({ ratio: 0.99 });
});

test('Ctrl and the wheel zoom around the pointer', async ({ game, page }) => {
  await game.visit(LARGE);
  const { name, at } = await pointAtCell(game);
  await page.keyboard.down('Control');
  for (const turn of [-100, -100, -100, 100]) {
    const before = await cellWidth(game);
    await page.mouse.wheel(0, turn);
    await expect
      .poll(async () => Math.sign(before - (await cellWidth(game))))
      .toBe(Math.sign(turn));
    expect(await cellUnder(game, at)).toBe(name);
  }
});

test('a drag with the middle button or Alt moves the board and plays nothing', async ({
  game,
  page,
}) => {
  await game.visit(LARGE);
  for (const button of ['middle', 'left'] as const) {
    const { name, at } = await pointAtCell(game);
    if (button === 'left') await page.keyboard.down('Alt');
    await page.mouse.down({ button });
    await page.mouse.move(at.x + 100, at.y - 40, { steps: 4 });
    await page.mouse.up({ button });
    await expectCellAt(game, name, shifted(at, 100, -40));
  }
  await game.expectStatus('ready');
});

test('keys zoom and fit, and the counters and the face stay in view', async ({ game, page }) => {
  await game.visit('?level=expert');
  await expectCues(game, []);
  for (let step = 0; step < 12; step++) await page.keyboard.press('+');
  expect(await cellWidth(game)).toBe(128);
  await expectCues(game, EVERY_SIDE);
  for (const part of [game.counter('mines'), game.counter('time'), page.locator('.window')]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await page.keyboard.press('-');
  expect(await cellWidth(game)).toBeLessThan(128);
  await page.keyboard.press('0');
  await expectCues(game, []);
  await expect(page.getByRole('gridcell')).toHaveCount(480);
  await expect(page.locator('.window')).toBeInViewport({ ratio: 1 });
});

test('1000x1000 keeps the DOM and the canvas small, and its overview leads to any part', async ({
  game,
  page,
}) => {
  const expectSmall = async () => {
    expect(await page.locator('*').count()).toBeLessThan(2800);
    expect(Number(await page.locator('.frame > canvas').getAttribute('width'))).toBeLessThan(1280);
  };
  await game.visit('?level=1000x1000/200000');
  for (const key of ['PageDown', '-', '-', '-', '-', '-', '0']) {
    await page.keyboard.press(key);
    await expectSmall();
  }
  await expectCues(game, []);
  const { x, y, width, height } = await boxOf(game.grid);
  await page.mouse.click(x + width - 1, y + height - 1);
  await expect(game.cell('ALL1000')).toBeInViewport({ ratio: 0.99 });
  await game.expectStatus('ready');
  await game.open('ALL1000');
  await expect(game.cell('ALL1000')).toHaveAttribute('data-shows', '0');
  await expectSmall();
});
