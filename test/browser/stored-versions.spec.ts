import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { A, test } from './game-page.ts';
import {
  A_FLAGGED,
  begin,
  expectBestTimes,
  saved,
  stopTime,
  TWO_MOVES,
  win,
} from './saved-play.ts';
import {
  readSample,
  readStored,
  SAMPLES,
  type StoredData,
  samplePath,
  writeStored,
} from './stored-data.ts';

test.beforeEach(({ page }) => stopTime(page));

function shapeOf({ stores }: StoredData) {
  return Object.entries(stores).map(([name, store]) => ({
    name,
    ...store,
    rows: store.rows.length,
  }));
}

test('the present version has a sample', async ({ game, page }) => {
  await game.visit('', TWO_MOVES);
  await game.choose('options', 'Modern Dark');
  await win(game, 2500);
  await win(game, 1500);
  await page.keyboard.press('F2');
  await game.open((await begin(game)).mine);
  await saved(game);
  await game.visit(A);
  await game.open('C3');
  await page.clock.runFor(4000);
  await game.flag('A1');
  await saved(game);

  const stored = await readStored(page);
  const path = samplePath(stored.version);
  if (!existsSync(path)) {
    writeFileSync(path, `${JSON.stringify(stored, undefined, 1)}\n`);
    throw new Error(`There was no sample, so ${path} has been written. Commit it.`);
  }
  expect(shapeOf(stored)).toEqual(shapeOf(readSample(stored.version)));
});

for (const version of readdirSync(SAMPLES).map((name) => Number(/\d+/.exec(name)))) {
  test(`data of version ${version} opens whole`, async ({ game, page }) => {
    await writeStored(page, readSample(version));
    await game.visit();
    await game.expectShows(A_FLAGGED);
    await expect(page.locator('html')).toHaveAttribute('data-look', 'dark');
    await game.open('B1');
    await expect(game.message).toHaveText('You win! · 4.000 s');
    await expectBestTimes(game, /1\.500 s.*2 of 3/);
    await expect(game.notices).toBeEmpty();
  });
}
