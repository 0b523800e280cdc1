// Compares the page with 500 games stored and with 50,000. Each browser has a profile on disk, which
// it fills by importing a backup.

import { mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { CHROMIUM_FLAGS, chromiumPath } from '../test/support/browsers.mjs';
import { loadBuilt } from './support/load.mjs';
import { madeUpGames } from './support/made-up-games.mjs';
import { printTable, quantile } from './support/measure.mjs';
import { withServer } from './support/serve.mjs';

/** @typedef {import('@playwright/test').Page} Page */

const { writeBackup } = await loadBuilt('formats/backup/backup.js');

const COUNTS = [500, 50_000];
const ROUNDS = 9;

/** @param {string} profile @param {string} address */
async function launch(profile, address) {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: chromiumPath(),
    args: CHROMIUM_FLAGS,
    serviceWorkers: 'block',
  });
  context.setDefaultTimeout(900_000);
  await context.addInitScript(timeChanges);
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

/** Runs in the page: marks the moment of each act of the player's, and of each thing that is waited for. */
function timeChanges() {
  const shown = {
    board: '[role=gridcell]',
    list: '.history-games tr:nth-child(50)',
    filtered: '.history-games tbody tr:only-child',
    records: '.best-time',
    charts: '.history-chart canvas',
  };
  for (const type of ['click', 'change'])
    addEventListener(type, () => performance.mark('act'), true);
  new MutationObserver(() => {
    for (const [name, selector] of Object.entries(shown)) {
      if (performance.getEntriesByName(name).length > 0 || !document.querySelector(selector))
        continue;
      performance.measure(name, performance.getEntriesByName('act').length > 0 ? 'act' : undefined);
    }
  }).observe(document, { childList: true, subtree: true });
}

/** Milliseconds from the last act, or from the start of loading. @param {Page} page @param {string} name */
async function timeOf(page, name) {
  const entry = await page.waitForFunction(
    (wanted) => performance.getEntriesByName(wanted)[0],
    name,
  );
  return entry.evaluate(({ duration }) => duration);
}

/** @param {Page} page */
async function openHistory(page) {
  await page.locator('#menu-game').click();
  await page.getByRole('menu').getByLabel('History…').click();
}

/** @param {Page} page @param {string} name */
function press(page, name) {
  return page.getByRole('button', { name, exact: true }).click();
}

/** @param {() => Promise<unknown>} work */
async function secondsOf(work) {
  const began = performance.now();
  await work();
  return `${((performance.now() - began) / 1000).toFixed(1)} s`;
}

/** Imports `count` games and saves them again. @param {Page} page @param {number} count @param {string} file */
async function fill(page, count, file) {
  await writeFile(file, writeBackup(madeUpGames(count)));
  await openHistory(page);
  await press(page, 'Backup');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    press(page, 'Import Backup…'),
  ]);
  const report = page.getByRole('dialog').getByRole('alert').filter({ hasText: /./ });
  const importing = await secondsOf(() => chooser.setFiles(file).then(() => report.waitFor()));
  const said = await report.innerText();
  if (!said.startsWith(`Added ${count} games`)) throw new Error(said);
  const saving = await secondsOf(() =>
    Promise.all([page.waitForEvent('download'), press(page, 'Save Backup')]),
  );
  return [importing, saving, `${((await stat(file)).size / 1e6).toFixed(1)} MB`];
}

/** @param {Page} page */
async function visit(page) {
  await page.reload();
  const times = [await timeOf(page, 'board')];
  await openHistory(page);
  times.push(await timeOf(page, 'list'));
  await page.getByLabel('Show').selectOption('practice');
  times.push(await timeOf(page, 'filtered'));
  await press(page, 'Records');
  times.push(await timeOf(page, 'records'));
  await press(page, 'Charts');
  return [...times, await timeOf(page, 'charts')];
}

/** @param {string} folder @param {string} address @param {Page[]} pages */
async function compare(folder, address, pages) {
  const backups = [];
  for (const count of COUNTS) {
    const profile = join(folder, `${count}`);
    const page = await launch(profile, address);
    backups.push(
      await fill(page, count, `${profile}.surefoot`).finally(() => page.context().close()),
    );
  }
  for (const count of COUNTS) pages.push(await launch(join(folder, `${count}`), address));
  /** @type {number[][][]} */
  const visits = pages.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, page] of pages.entries()) visits[at].push(await visit(page));
  }
  printTable([
    [`median of ${ROUNDS}`, ...COUNTS.map((count) => `${count} games`), 'ratio'],
    ...['start-up', 'open the history', 'filter to the oldest game', 'records', 'charts'].map(
      (name, step) => {
        const [few, many] = visits.map((all) =>
          quantile(
            all.map((times) => times[step]),
            0.5,
          ),
        );
        return [name, `${few.toFixed(0)} ms`, `${many.toFixed(0)} ms`, (many / few).toFixed(2)];
      },
    ),
    ...['import a backup (once)', 'save a backup (once)', 'its size'].map((name, at) => [
      name,
      ...backups.map((figures) => figures[at]),
    ]),
  ]);
}

await withServer(async (address) => {
  const folder = await mkdtemp(join(tmpdir(), 'surefoot-history-'));
  /** @type {Page[]} */
  const pages = [];
  try {
    await compare(folder, address, pages);
  } finally {
    await Promise.all(pages.map((page) => page.context().close()));
    await rm(folder, { recursive: true });
  }
});
