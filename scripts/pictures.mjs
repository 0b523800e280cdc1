// Takes the README's pictures from the built game, by playing it: `npm run pictures`.

import { chromium } from '@playwright/test';
import { servePage } from '../dist/node/cli/page-server.js';
import { cellName, deal, parseCell, parseLevel } from '../dist/node/index.js';
import { CHROMIUM_FLAGS, chromiumPath } from '../test/support/browsers.mjs';
import { projectPath } from './project.mjs';

const SEED = 'surefoot';
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const address = await servePage(projectPath('dist', 'web'), '127.0.0.1', 0);
const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });

/** Opens a seeded board, and clears the cells within `reach` of the first. */
async function playInto(options, levelName, first, reach) {
  const page = await browser.newPage({ locale: 'en-US', ...options });
  await page.goto(`${address}?level=${levelName}&seed=${SEED}`);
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

const phone = await playInto({ ...PHONE, colorScheme: 'dark' }, 'intermediate', 'F7', 5);
await phone.click('#menu-options');
await phone.getByRole('menuitemradio', { name: 'Modern', exact: true }).click();
await phone.waitForSelector('[data-look=dark]');
await phone.screenshot({ path: pathOf('phone') });

await browser.close();
process.exit();
