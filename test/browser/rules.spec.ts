import { expect } from '@playwright/test';
import { cellName, deal, formatPosition, Game, parseLevel } from '../../dist/node/index.js';
import { test } from './game-page.ts';

/** Holds the worker's script back until the function that this gives is called. */
async function holdWorker(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/methods-*.js', (route) => released.then(() => route.continue()));
  return release;
}

test('a no-guess board is the library’s, keeps clicks made while dealing, and survives a reload', async ({
  game,
}) => {
  const level = parseLevel('beginner');
  const { layout, grade } = deal({ level, rule: 'no-guess', seed: 'a', start: { x: 4, y: 4 } });
  const index = layout.isMine.indexOf(1);
  const mine = cellName({ x: index % 9, y: Math.floor(index / 9) });
  const release = await holdWorker(game.page);
  await game.visit('?level=beginner&rule=no-guess&seed=a');
  await game.open('E5');
  await expect(game.page.getByRole('progressbar')).toBeVisible();
  await game.flag(mine);
  release();
  await expect(game.cell('E5')).toHaveAttribute('data-shows', '0');
  await expect(game.cell(mine)).toHaveAttribute('data-shows', 'F');
  await expect(game.page.locator('.status-line')).toContainText(new RegExp(grade, 'i'));

  const shown = await game.shows();
  await game.page.reload();
  await game.expectShows(shown);
  await game.page.keyboard.press('Shift+F2');
  await expect(game.cell('E5')).toHaveAccessibleName(/start here/);
});

test('dealing can be cancelled, and the next click deals again', async ({ game }) => {
  const release = await holdWorker(game.page);
  await game.visit('?level=beginner&rule=no-guess&seed=a');
  await game.open('E5');
  await game.page.getByRole('button', { name: 'Cancel' }).click();
  await expect(game.page.getByRole('progressbar')).toHaveCount(0);
  await game.expectStatus('ready');
  release();
  await game.open('A1');
  await expect(game.cell('A1')).toHaveAttribute('data-shows', '0');
});

test('a board that cannot be dealt is refused, with a mine count that works', async ({ game }) => {
  await game.visit('?level=5x5/20&rule=no-guess');
  await game.open('C3');
  await expect(game.notices).toContainText(/No no-guess board of 5x5\/20.*mines would work/);
  await game.expectStatus('ready');
  await game.page.getByRole('button', { name: /^Use \d+ mines/ }).click();
  await game.open('C3');
  await expect(game.cell('C3')).toHaveAttribute('data-shows', '0');
});

test('the menu deals the grade that is chosen', async ({ game }) => {
  await game.visit();
  await game.startWith('No Guessing');
  await game.startWith('Hard');
  await game.open('E5');
  await expect(game.page.locator('.status-line')).toContainText('Hard');
});

test('under fair a forced guess is spared, and the new layout survives a reload', async ({
  game,
}) => {
  await game.visit('?board=..*....*&rule=fair');
  await game.open('B1', 'D1');
  await game.expectShows('#1#1####');
  await game.open('C1');
  await expect(game.message).toContainText('Spared');
  await game.expectShows('#101####');
  await game.page.reload();
  await game.expectShows('#101####');
  await game.open('A1');
  await game.expectStatus('lost');
});

test('a link’s layout is played as written, whatever rule the player prefers', async ({ game }) => {
  await game.visit('?board=..*....*', { rule: 'fair' });
  await game.open('C1');
  await game.expectStatus('lost');
});

test('a seed’s link gives the same board whatever the player prefers', async ({ game }) => {
  await game.visit('?seed=a', { level: parseLevel('expert'), rule: 'safe' });
  await game.open('E5');
  const expected = new Game({ seed: 'a' }, [{ kind: 'open', x: 4, y: 4, time: 0 }]);
  await game.expectShows(formatPosition(expected.position).trim().split('\n').slice(1).join('/'));
});
