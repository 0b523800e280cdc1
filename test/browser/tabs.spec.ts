import { expect } from '@playwright/test';
import { A, B, test } from './game-page.ts';
import {
  A_OPENED,
  begin,
  expectRecords,
  newTab,
  saved,
  stopTime,
  TWO_MOVES,
  win,
} from './saved-play.ts';
import { readStored, storedValues } from './stored-data.ts';

test.beforeEach(({ page }) => stopTime(page));

test('a second tab leaves the first its game, and each reloads its own', async ({ game }) => {
  await game.visit(A);
  await game.open('C3');
  await saved(game);
  const other = await newTab(game);
  await other.expectStatus('ready');
  await other.visit(B);
  await other.open('B2');
  await saved(other);
  await Promise.all([game.page.reload(), other.page.reload()]);
  await game.expectShows(A_OPENED);
  await other.expectShows('###/#2#/###');
});

test('the wins of two tabs add up', async ({ game }) => {
  await game.visit('', TWO_MOVES);
  const other = await newTab(game);
  await win(game, 2000);
  await win(other, 1000);
  await win(game, 1500);
  await expectRecords(game, { games: 3, wins: 3, bests: [{ timeMs: 1000 }] });
});

test('two tabs keep each other’s settings', async ({ game }) => {
  await game.visit();
  const other = await newTab(game);
  await game.choose('options', 'Marks (?)');
  await other.chooseLook('Dark');
  await expect(game.page.locator('html')).toHaveAttribute('data-look', 'dark');
  const { localStorage } = await readStored(game.page);
  expect(JSON.parse(localStorage['surefoot.settings'])).toEqual({
    version: 1,
    marks: true,
    theme: 'dark',
  });
});

test.describe('without Web Locks', () => {
  test.beforeEach(({ context }) =>
    context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'locks')),
  );

  test('a game that is played on in two tabs becomes two games', async ({ game }) => {
    await game.visit(A);
    await game.open('C3');
    await saved(game);
    const other = await newTab(game);
    await game.flag('A1');
    await saved(game);
    await other.flag('C1');
    await expect(other.notices).toContainText('Both are kept');
    await saved(other);
    await Promise.all([game.page.reload(), other.page.reload()]);
    await game.expectShows('F##10/12110/00000');
    await other.expectShows('##F10/12110/00000');
  });

  test('a loss in one tab cannot be turned into a record in the other', async ({ game }) => {
    await game.visit('', TWO_MOVES);
    const { safe, mine } = await begin(game);
    const other = await newTab(game);
    await game.open(mine);
    await saved(game);
    // Both moves in one task, so that the win is queued before the first write meets the conflict.
    await other.page.evaluate(
      ([flagged, opened]) => {
        const cell = (name: string) => document.querySelector<HTMLElement>(`[data-cell=${name}]`);
        cell(flagged)?.focus();
        cell(flagged)?.dispatchEvent(
          new KeyboardEvent('keydown', { key: 'f', code: 'KeyF', bubbles: true }),
        );
        cell(opened)?.click();
      },
      [mine, safe],
    );
    await other.expectStatus('won');
    await expect.poll(() => storedValues(game.page, 'games')).toHaveLength(2);
    await saved(other);
    await expectRecords(game, { games: 1, wins: 0 });
  });
});
