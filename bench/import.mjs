// `node bench/import.mjs [count] [checkout...]` drops a folder of replays on the page, and takes the
// CPU time of all Chromium's processes. Other built checkouts are measured too, as baselines.
// It then times the speed coach's report on those games.

import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { projectPath } from '../scripts/project.mjs';
import { CHROMIUM_FLAGS, chromiumPath } from '../test/support/browsers.mjs';
import { printTable } from './support/measure.mjs';
import { withServer } from './support/serve.mjs';
import { writeVariedReplays } from './support/varied-replays.mjs';

/** @typedef {import('@playwright/test').Page} Page */

const ARCHIVE = projectPath('..', 'shared', 'archive');
const [count = '8000', ...baselines] = process.argv.slice(2);
const PROCESSES = ['renderer', 'browser'];

/** By the id of each process. @param {import('@playwright/test').CDPSession} devTools */
async function cpuTimes(devTools) {
  const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
  return new Map(processInfo.map((each) => [each.id, each]));
}

/** Waits until the page takes files, and gives the way to let go of them. @param {Page} page @param {string} folder */
async function dragOver(page, folder) {
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  /** @param {'dragEnter' | 'dragOver' | 'drop'} type */
  const drag = (type) => devTools.send('Input.dispatchDragEvent', { type, x: 99, y: 99, data });
  while (!(await page.locator('.drop-cue').isVisible())) {
    await drag('dragEnter');
    await drag('dragOver');
  }
  return () => drag('drop');
}

/** Runs in the page. It looks seldom, as its own time is counted too. */
function hasEnded() {
  return /replays (are in the History|were added)/.test(document.body.textContent ?? '');
}

/** Runs in the page. @returns {Promise<number>} */
function countGames() {
  return new Promise((resolve) => {
    const opening = indexedDB.open('surefoot');
    opening.addEventListener('success', () => {
      const counting = opening.result.transaction('games').objectStore('games').count();
      counting.addEventListener('success', () => resolve(counting.result));
    });
  });
}

/** Seconds until the first findings, and until every game is in them. @param {Page} page */
async function timeReport(page) {
  await page.reload();
  await page.getByRole('menuitem', { name: 'Coach' }).click();
  await page.getByRole('menuitem', { name: 'Where the Time Goes' }).click();
  const began = performance.now();
  const seconds = [];
  for (const selector of ['.findings > li', '[aria-busy=false] .findings']) {
    await page.locator(selector).first().waitFor({ timeout: 1_800_000 });
    seconds.push(`${((performance.now() - began) / 1000).toFixed(1)} s`);
  }
  return [(await page.locator('.speed-progress').textContent()) ?? '', ...seconds];
}

/** @param {string} address @param {string} profile @param {string} folder @param {boolean} hasReport */
async function measure(address, profile, folder, hasReport) {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: chromiumPath(),
    args: CHROMIUM_FLAGS,
    serviceWorkers: 'block',
    locale: 'en-US',
  });
  try {
    const page = await context.newPage();
    await page.goto(address);
    const drop = await dragOver(page, folder);
    const devTools = await context.browser()?.newBrowserCDPSession();
    if (!devTools) throw new Error('The browser cannot be asked for its CPU time');
    const before = await cpuTimes(devTools);
    const began = performance.now();
    await drop();
    await page.waitForFunction(hasEnded, undefined, { polling: 250, timeout: 1_800_000 });
    const elapsed = (performance.now() - began) / 1000;
    const after = [...(await cpuTimes(devTools)).values()];
    /** @param {string} [only] */
    const cpu = (only) =>
      after
        .filter(({ type }) => !only || type === only)
        .reduce((sum, { id, cpuTime }) => sum + cpuTime - (before.get(id)?.cpuTime ?? 0), 0);
    return {
      games: await page.evaluate(countGames),
      seconds: [cpu(), ...PROCESSES.map(cpu), elapsed],
      reports: hasReport ? [await timeReport(page), await timeReport(page)] : [],
    };
  } finally {
    await context.close();
  }
}

/** @param {string} scratch */
async function compare(scratch) {
  const folder = join(scratch, 'replays');
  await mkdir(folder);
  writeVariedReplays(ARCHIVE, folder, Number(count));
  const rows = [[`${count} replays`, 'stored', 'CPU', ...PROCESSES, 'elapsed', 'CPU ratio']];
  const reportRows = [['report, first and after a reload', 'first findings', 'all games']];
  let own = 0;
  for (const [at, checkout] of [undefined, ...baselines].entries()) {
    await withServer(async (address) => {
      const profile = join(scratch, `profile-${at}`);
      const { games, seconds, reports } = await measure(address, profile, folder, !checkout);
      reportRows.push(...reports);
      own ||= seconds[0];
      const figures = seconds.map((each) => `${each.toFixed(1)} s`);
      rows.push([checkout ?? 'this build', `${games}`, ...figures, (seconds[0] / own).toFixed(2)]);
    }, checkout);
  }
  printTable(rows);
  console.log();
  printTable(reportRows);
}

if (existsSync(ARCHIVE)) {
  const scratch = await mkdtemp(join(tmpdir(), 'surefoot-import-'));
  await compare(scratch).finally(() => rm(scratch, { recursive: true }));
} else {
  console.log('Skipped the import: ../shared/archive is absent.');
}
