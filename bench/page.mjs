// Measures the built page on the largest board: its memory, and what a move, a pan and a pinch cost
// there beside a small board with as many cells in view. Run `npm run build` first.

import { chromium } from '@playwright/test';
import { CHROMIUM_FLAGS, chromiumPath } from '../test/support/browsers.mjs';
import { withServer } from './support/serve.mjs';

/**
 * @typedef {import('@playwright/test').Page} Page
 * @typedef {{ page: Page, devTools: import('@playwright/test').CDPSession }} Tab
 */

const MEMORY_LIMIT_MB = 150;
const WARM_UP = 10;
const STEPS = 60;

/** Both overflow either screen, so the same number of cells is in view. */
const LEVELS = ['100x100/2000', '1000x1000/200000'];
const DESKTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** Goes out and back, so that the small board never reaches its edge. @param {number} step */
const swing = (step) => Math.abs((step % 20) - 10);

/** @type {Record<string, { screen: object, run: (tab: Tab) => Promise<number> }>} */
const TASKS = {
  'desktop: flag a cell': { screen: DESKTOP, run: flag },
  'desktop: wheel, 40 px': { screen: DESKTOP, run: wheel },
  'phone: slide, 20 px': { screen: PHONE, run: slide },
  'phone: pinch': { screen: PHONE, run: pinch },
  'phone: pinch the overview': { screen: PHONE, run: pinchOverview },
};

/** @param {Tab} tab */
function flag(tab) {
  return cost(tab, (step) => tab.page.mouse.click(100 + 15 * step, 250, { button: 'right' }));
}

/** @param {Tab} tab */
function wheel(tab) {
  return cost(tab, (step) => tab.page.mouse.wheel(0, step % 20 < 10 ? 40 : -40));
}

/** @param {Tab} tab */
function slide(tab) {
  return gesture(tab, (step) => [200 + 20 * swing(step)]);
}

/** @param {Tab} tab */
function pinch(tab) {
  return gesture(tab, (step) => [300 + 4 * swing(step), 500 - 4 * swing(step)]);
}

/** @param {Tab} tab */
async function pinchOverview(tab) {
  await tab.page.keyboard.press('0');
  return pinch(tab);
}

/** @param {Tab} tab @param {(step: number) => number[]} heights Where the fingers are. */
async function gesture(tab, heights) {
  /** @param {'touchStart' | 'touchMove'} type @param {number} step */
  const touch = (type, step) =>
    tab.devTools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: heights(step).map((y, id) => ({ x: 180, y, id })),
    });
  await touch('touchStart', 0);
  return cost(tab, (step) => touch('touchMove', step + 1));
}

/**
 * The main thread's processor time for one input and its frame, in milliseconds. Unlike the time on
 * a clock, it does not include the wait for the next frame.
 * @param {Tab} tab @param {(step: number) => Promise<unknown>} input
 */
async function cost({ page, devTools }, input) {
  const busySeconds = async () => {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN;
  };
  await devTools.send('Performance.enable');
  let start = 0;
  for (let step = 0; step < WARM_UP + STEPS; step++) {
    if (step === WARM_UP) start = await busySeconds();
    await input(step);
    await nextFrame(page);
  }
  return (((await busySeconds()) - start) * 1000) / STEPS;
}

/** @param {Page} page */
function nextFrame(page) {
  return page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Megabytes of heap, array buffers and DOM, and of the canvases' pixels. @param {Tab} tab */
async function megabytes({ page, devTools }) {
  await nextFrame(page);
  const heap = await devTools.send('Runtime.getHeapUsage');
  const pixels = await page
    .locator('canvas')
    .evaluateAll((/** @type {HTMLCanvasElement[]} */ all) =>
      all.reduce((sum, { width, height }) => sum + width * height, 0),
    );
  return (heap.usedSize + heap.backingStorageSize + heap.embedderHeapUsedSize + 4 * pixels) / 1e6;
}

/** Opens the middle cell of a new game. @param {string} link @param {object} screen */
async function startGame(link, screen) {
  const page = await browser.newPage({ ...screen, serviceWorkers: 'block' });
  await page.goto(link);
  await page.getByRole('grid').click();
  await page.locator('[role=grid]:not([data-status=ready])').waitFor();
  return { page, devTools: await page.context().newCDPSession(page) };
}

/** @param {string} address */
async function reportMemory(address) {
  const tab = await startGame(`${address}?level=1000x1000/1&seed=bench`, DESKTOP);
  await tab.page.locator('[data-status=won]').waitFor();
  await tab.devTools.send('HeapProfiler.collectGarbage');
  const kept = await megabytes(tab);
  await tab.page.close();
  console.log(`Heap and buffers after a flood of 1000x1000 (limit ${MEMORY_LIMIT_MB} MB)`);
  printRow('after garbage collection', [`${kept.toFixed(1)} MB`]);
  if (!(kept < MEMORY_LIMIT_MB)) process.exitCode = 1;
}

/** @param {string} address */
async function reportCosts(address) {
  console.log(`\nMain thread time for an input and its frame (mean of ${STEPS}, no graphics card)`);
  printRow('', [...LEVELS.map((level) => level.split('/')[0]), 'ratio']);
  for (const [name, { screen, run }] of Object.entries(TASKS)) {
    const costs = [];
    for (const level of LEVELS) {
      const tab = await startGame(`${address}?level=${level}&seed=bench`, screen);
      costs.push(await run(tab));
      await tab.page.close();
    }
    printRow(name, [...costs.map((ms) => `${ms.toFixed(1)} ms`), (costs[1] / costs[0]).toFixed(2)]);
  }
}

/** @param {string} name @param {string[]} figures */
function printRow(name, figures) {
  console.log(`  ${name.padEnd(26)}${figures.map((figure) => figure.padStart(11)).join('')}`);
}

const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
await withServer(async (address) => {
  await reportMemory(address);
  await reportCosts(address);
}).finally(() => browser.close());
