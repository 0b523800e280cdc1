import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { deal } from '../../dist/node/index.js';
import { cellName } from '../../src/engine/grid.ts';
import { webKitPaths } from '../support/browsers.mjs';
import { A, A_STARTED } from './game-page.ts';
import { startWebKit } from './webkit.ts';

const BACKUP = fileURLToPath(
  new URL('../release/version-1/small/backup.surefoot', import.meta.url),
);

test('in WebKit a no-guess game is dealt, reloaded and won, a backup comes in, and a room opens', async ({
  baseURL,
}) => {
  const paths = webKitPaths();
  test.skip(!paths && !process.env.CI, 'WebKit’s driver is not installed');
  const webKit = await startWebKit(paths);
  try {
    const shows = () =>
      webKit.evaluate(() =>
        Array.from(document.querySelectorAll('[data-shows]'), (cell) => cell.dataset.shows).join(
          '',
        ),
      );
    const text = () => webKit.evaluate(() => document.body.innerText);
    const choose = async (item) => {
      await webKit.click('#menu-game[aria-expanded]');
      await webKit.click(`[role=menu] [aria-label="${item}"]`);
    };

    await webKit.visit(`${baseURL}?level=beginner&rule=no-guess&seed=webkit`);
    await webKit.find('#menu-game[aria-expanded]');
    await webKit.click('[data-cell="E5"]');
    await expect.poll(shows).toContain('0');
    const started = await shows();
    await webKit.reload();
    await expect.poll(shows).toBe(started);

    const start = { x: 4, y: 4 };
    const { layout } = deal({ level: 'beginner', rule: 'no-guess', seed: 'webkit', start });
    for (const [index, isMine] of layout.isMine.entries()) {
      if (isMine || (await shows())[index] !== '#') continue;
      await webKit.click(`[data-cell="${cellName({ x: index % 9, y: Math.floor(index / 9) })}"]`);
    }
    await expect.poll(text).toContain('3BV');
    await webKit.find('[data-status=won]');

    await choose('Open File…');
    await webKit.type('input[type=file]', BACKUP);
    await expect.poll(text).toMatch(/Added \d+ games; 0 already here/);

    await webKit.visit(`${baseURL}${A}#host=co-op`);
    await webKit.find('[data-room-link]');
    await webKit.click('[data-cell="C3"]');
    await expect.poll(shows).toBe(A_STARTED.replaceAll('/', ''));
  } finally {
    webKit.stop();
  }
});
