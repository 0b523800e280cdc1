import { expect, test } from '@playwright/test';
import { launch, type MouseButton } from 'puppeteer-core';
import { firefoxPath } from '../support/browsers.mjs';
import { A, A_STARTED, A_WON } from './game-page.ts';

test('in Firefox a game is lost, taken back and won, and a room is opened', async ({ baseURL }) => {
  const executablePath = firefoxPath();
  if (!executablePath)
    throw new Error('Firefox is missing: run `npm test`, or set SUREFOOT_FIREFOX');
  const browser = await launch({ browser: 'firefox', executablePath });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    const click = (name: string, button?: MouseButton) =>
      page.locator(`[data-cell="${name}"]`).click({ button });
    const shows = () =>
      page.$$eval('[role=gridcell]', (cells) =>
        cells.map((cell) => cell.getAttribute('data-shows')).join(''),
      );
    const expectShows = (rows: string) => expect.poll(shows).toBe(rows.replaceAll('/', ''));

    await page.goto(`${baseURL}${A}`);
    await click('C3');
    await expectShows(A_STARTED);
    await click('A1');
    await expectShows('X#*10/12110/00000');
    await page.keyboard.press('z');
    await click('C1', 'right');
    await expectShows('##F10/12110/00000');
    await page.hover('[data-cell="C2"]');
    await page.mouse.down({ button: 'right' });
    await page.mouse.down();
    await page.mouse.up({ button: 'right' });
    await page.mouse.up();
    await expectShows(A_WON);
    await page.locator('#menu-game').click();
    await page.locator('[role=menu] [aria-label=Expert]').click();
    await expectShows('#'.repeat(480));
    await page.goto(`${baseURL}${A}#host=co-op`);
    await page.waitForSelector('[data-room-link]');
    await click('C3');
    await expectShows(A_STARTED);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
