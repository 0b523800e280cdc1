import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './game-page.ts';

/** A win on `..*.`, in so many seconds. */
const winIn = (seconds: number) => `Width: 4
Height: 1
Board:
00*0
0.000 lc (0 0)
0.000 lr (0 0)
${seconds}.000 lc (50 0)
${seconds}.000 lr (50 0)
`;

test('a dropped folder is listed by the dates of its files, and charted', async ({
  game,
  page,
}, testInfo) => {
  const folder = testInfo.outputPath('replays');
  mkdirSync(join(folder, 'older'), { recursive: true });
  for (const [name, seconds, date] of [
    ['a.rawvf', 3, '2021-06-15T12:00:00'],
    ['older/b.rawvf', 5, '2019-03-10T12:00:00'],
  ] as const) {
    writeFileSync(join(folder, name), winIn(seconds));
    utimesSync(join(folder, name), new Date(date), new Date(date));
  }
  await game.visit();
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  const drag = (type) => devTools.send('Input.dispatchDragEvent', { type, x: 99, y: 99, data });
  const cue = page.getByText('replays, boards or a folder');
  // The page takes files a moment after its first screen.
  await expect(async () => {
    await drag('dragEnter');
    await drag('dragOver');
    await expect(cue).toBeVisible({ timeout: 500 });
  }).toPass();
  await drag('drop');
  await expect(game.dialog).toContainText('2 replays were added');
  await expect(cue).toBeHidden();

  await page.getByRole('button', { name: 'Show in History' }).click();
  await expect(game.dialog.locator('tbody tr')).toHaveText([
    /Jun 15, 2021.*3\.000 s/,
    /Mar 10, 2019.*5\.000 s/,
  ]);
  await game.dialog.getByRole('button', { name: 'Charts' }).click();
  await expect(game.dialog).toContainText('2 wins: best 3.000 s, median 4.000 s.');
});
