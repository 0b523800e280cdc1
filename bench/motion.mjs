// Frames a second while an Expert flood ripples out, with the CPU slowed four times.

import { chromium } from '@playwright/test';
import { CHROMIUM_FLAGS, chromiumPath } from '../test/support/browsers.mjs';
import { loadBuilt } from './support/load.mjs';
import { printTable } from './support/measure.mjs';
import { withServer } from './support/serve.mjs';

const { Game } = await loadBuilt('index.js');

const SLOWDOWN = 4;
const FLOODS = 10;
/** The longest ripple, and its last cell's movement. */
const WATCHED_MS = 580;
const FRAME_MS = 1000 / 60;
const SCREENS = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: {
    viewport: { width: 390, height: 720 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  },
};

/** Of 3,000 seeds, the one whose first click at P8 opens most. */
const [opened, seed] = Array.from({ length: 3000 }, (_, each) => [
  new Game({ level: 'expert', seed: each }).apply({ kind: 'open', x: 15, y: 7, time: 0 }).opened,
  each,
]).toSorted((a, b) => b[0] - a[0])[0];

/** Runs in the page: the gaps between the frames that follow the next click. */
function watchFrames(watchedMs) {
  globalThis.gaps = new Promise((resolve) => {
    const times = [];
    const note = (time) => {
      times.push(time);
      if (time - times[0] < watchedMs) requestAnimationFrame(note);
      else resolve(times.slice(1).map((each, at) => each - times[at]));
    };
    addEventListener('pointerup', () => requestAnimationFrame(note), { once: true });
  });
}

async function measure(browser, address, screen, theme) {
  const context = await browser.newContext({ ...screen, serviceWorkers: 'block' });
  const page = await context.newPage();
  await page.goto(`${address}?level=expert&seed=${seed}&theme=${theme}`);
  await page.waitForLoadState('networkidle');
  const devTools = await context.newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const gaps = [];
  // The first flood loads the database, and is left out.
  for (let flood = 0; flood <= FLOODS; flood++) {
    await page.evaluate(watchFrames, WATCHED_MS);
    await page.locator('[data-cell="P8"]')[screen.hasTouch ? 'tap' : 'click']();
    const seen = await page.evaluate(() => globalThis.gaps);
    if (flood > 0) gaps.push(...seen);
    await page.keyboard.press('z');
    await page.waitForTimeout(500);
  }
  await context.close();
  const total = gaps.reduce((sum, gap) => sum + gap);
  return {
    rate: (1000 * gaps.length) / total,
    late: gaps.filter((gap) => gap > 1.5 * FRAME_MS).length / gaps.length,
  };
}

await withServer(async (address) => {
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
  const rows = [['Screen', 'look', 'frames a second', 'late frames', 'against classic']];
  for (const [name, screen] of Object.entries(SCREENS)) {
    let still;
    for (const theme of ['classic', 'light', 'garden', 'night']) {
      const { rate, late } = await measure(browser, address, screen, theme);
      still ??= rate;
      rows.push([
        name,
        theme,
        rate.toFixed(1),
        `${(100 * late).toFixed(1)}%`,
        (rate / still).toFixed(2),
      ]);
    }
  }
  await browser.close();
  console.log(`A flood of ${opened} cells. The classic look has no motion, and is the baseline.`);
  printTable(rows);
});
