import { expect, type Page } from '@playwright/test';
import { cellUnder, cellWidth, middleOf } from './board-geometry.ts';
import { shifted, test } from './fingers.ts';
import { PHONE } from './game-page.ts';

const CANVAS = '.frame > canvas:first-child';
const FRAME_MS = 20;

async function picture(page: Page): Promise<string> {
  await page.clock.runFor(FRAME_MS);
  return page.locator(CANVAS).evaluate(async (canvas: HTMLCanvasElement) => {
    const bytes = new TextEncoder().encode(canvas.toDataURL());
    return new Uint8Array(await crypto.subtle.digest('SHA-1', bytes)).join();
  });
}

/** Wipes the canvas as a phone that is short of memory does, so that it is painted from nothing. */
async function expectSameAsFresh(page: Page) {
  const patched = await picture(page);
  await page.locator(CANVAS).evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext('2d')?.reset();
    canvas.dispatchEvent(new Event('contextrestored'));
  });
  expect(await picture(page)).toBe(patched);
}

/** In device pixels, how far the exploded cell's red ends from where its element does. */
function missOfExplodedCell(canvas: HTMLCanvasElement): number {
  const box = document.querySelector('[data-shows=X]')?.getBoundingClientRect() ?? new DOMRect();
  const frame = canvas.getBoundingClientRect();
  const right = ((box.right - frame.left) * canvas.width) / frame.width;
  const bottom = ((box.bottom - frame.top) * canvas.height) / frame.height;
  const [left, top, side] = [Math.round(right) - 4, Math.round(bottom) - 4, 8];
  const pixels = canvas.getContext('2d')?.getImageData(left, top, side, side).data ?? [];
  const red = Array.from({ length: side * side }, (_, at) => at).filter(
    (at) => pixels[4 * at] > 200 && pixels[4 * at + 1] < 50,
  );
  const last = red.at(-1) ?? Number.NaN;
  return Math.max(
    Math.abs(left + (last % side) + 1 - right),
    Math.abs(top + Math.floor(last / side) + 1 - bottom),
  );
}

test.use({ ...PHONE, deviceScaleFactor: 2.625 });

for (const theme of ['classic', 'dark']) {
  test(`pans, zooms and moves leave the picture that a fresh painting gives, in ${theme}`, async ({
    game,
    fingers,
    page,
  }) => {
    await game.visit('?level=150x100/900&seed=paint', { theme });
    const middle = await middleOf(game.grid);
    const start = await cellUnder(game, shifted(middle, 5, 5));
    for (const spread of [200, 137, 70]) {
      await fingers.tap(await game.centreOf(start));
      await game.expectStatus('playing');
      await fingers.pinch(middle, 200, spread);
      for (const [dx, dy] of [
        [13, 0],
        [-47, 29],
        [21, -61],
      ]) {
        const before = await picture(page);
        await fingers.slide(middle, shifted(middle, dx, dy));
        expect(await picture(page)).not.toBe(before);
      }
      await expectSameAsFresh(page);
      const before = await picture(page);
      await page.keyboard.press('z');
      expect(await picture(page)).not.toBe(before);
      await expectSameAsFresh(page);
    }
    expect(await cellWidth(game)).toBeLessThan(12);
  });
}

for (const level of ['1000x1000/999000', '30x16/470']) {
  test(`a cell's element lies over its picture after pans and pinches on ${level}`, async ({
    game,
    fingers,
    page,
  }) => {
    await game.visit(`?level=${level}&seed=paint`);
    const middle = shifted(await middleOf(game.grid), 5, 5);
    await fingers.tap(middle);
    await fingers.tap(shifted(middle, 0, 64));
    await game.expectStatus('lost');
    for (const spread of [100, 171, 83, 61]) {
      await fingers.pinch(middle, 100, spread);
      await fingers.slide(middle, shifted(middle, 17, -23));
      await page.clock.runFor(FRAME_MS);
      expect(await page.locator(CANVAS).evaluate(missOfExplodedCell)).toBeLessThan(1);
    }
  });
}
