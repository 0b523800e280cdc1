// Takes the README's pictures from the built game, by playing it: `npm run pictures`.

import { chromium } from '@playwright/test';
import { servePage } from '../dist/node/cli/serve/page-server.js';
import { cellName, deal, parseCell, parseLevel } from '../dist/node/index.js';
import { CHROMIUM_FLAGS, chromiumPath } from '../test/support/browsers.mjs';
import { projectPath } from './project.mjs';
import { terminalAsHtml } from './terminal-picture.mjs';

const SEED = 'surefoot';
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const port = await servePage(projectPath('dist', 'web'), '127.0.0.1', 0);
const address = `http://127.0.0.1:${port}/`;
const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });

/** Opens a seeded board, and clears the cells within `reach` of the first. */
async function playInto(options, levelName, first, reach, theme = 'classic') {
  const page = await browser.newPage({ locale: 'en-US', ...options });
  await page.goto(`${address}?level=${levelName}&seed=${SEED}&theme=${theme}`);
  const level = parseLevel(levelName);
  const start = parseCell(first, level);
  const { isMine } = deal({ level, seed: SEED, start }).layout;
  await page.click(`[data-cell=${first}]`);
  for (const [index, mine] of isMine.entries()) {
    const place = { x: index % level.width, y: Math.floor(index / level.width) };
    if (Math.hypot(place.x - start.x, place.y - start.y) > reach) continue;
    const cell = page.locator(`[data-cell=${cellName(place)}][data-shows="#"]`);
    if (await cell.count()) await cell.click({ button: mine ? 'right' : 'left' });
  }
  return page;
}

const pathOf = (name) => projectPath('docs', 'pictures', `${name}.png`);

const desk = await playInto({ viewport: { width: 900, height: 600 } }, 'expert', 'H8', 9);
await desk.screenshot({ path: pathOf('game') });

const phone = await playInto(PHONE, '9x14/20', 'E7', 4, 'night');
await phone.waitForTimeout(1000);
await phone.screenshot({ path: pathOf('phone') });

const WIDE_DESK = { viewport: { width: 1040, height: 640 } };

const won = await playInto(WIDE_DESK, 'beginner', 'E5', Infinity, 'garden');
await won.waitForTimeout(700);
await won.screenshot({ path: pathOf('win') });

const SMALL_DESK = { viewport: { width: 760, height: 640 } };

const hinted = await playInto(SMALL_DESK, 'beginner', 'E5', 0);
for (const sentence of [/safe move/, /Look at/, /is a mine/, /safe/]) {
  await hinted.keyboard.press('h');
  await hinted.locator('.slide-panel p', { hasText: sentence }).waitFor();
}
await hinted.screenshot({ path: pathOf('hint') });

const lost = await playInto(SMALL_DESK, 'beginner', 'E5', 0);
while (await lost.locator('[data-status=playing]').count())
  await lost.locator('[data-shows="#"]').last().click();
await lost.waitForSelector('.verdict');
await lost.click('[data-action=review]');
await lost.waitForSelector('.review[data-verdict]');
await lost.mouse.move(0, 0);
await lost.waitForTimeout(1000);
await lost.screenshot({ path: pathOf('review') });

const terminal = await browser.newPage();
await terminal.setContent(
  await terminalAsHtml(['expert', '--rule', 'no-guess', '--seed', SEED], ` ${'?'.repeat(400)}`),
);
await terminal.locator('pre').screenshot({ path: pathOf('terminal') });

await browser.close();
process.exit();
