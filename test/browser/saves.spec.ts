import { expect, type Page } from '@playwright/test';
import { A, B, test } from './game-page.ts';
import { A_FLAGGED, A_OPENED, newTab, saved, showList, stopTime } from './saved-play.ts';
import { readStored, storedValues } from './stored-data.ts';

test.beforeEach(({ page }) => stopTime(page));

/** A headless page is never hidden for real. */
function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

function storedTime(page: Page) {
  return expect.poll(async () => (await storedValues(page, 'games'))[0]?.time);
}

test('a reload brings back the game, its clock and its undo', async ({ game, page }) => {
  await game.visit(A);
  await game.open('C3');
  await page.clock.runFor(3250);
  await game.flag('A1');
  await saved(game);
  await page.reload();
  await game.expectShows(A_FLAGGED);
  await page.getByRole('button', { name: 'Undo' }).click();
  await game.expectShows(A_OPENED);
  await page.clock.runFor(2000);
  await game.open('B1');
  await expect(game.message).toHaveText('You win! · 5.250 s');
});

test('a paused game is still paused after a reload, and a resumed one runs', async ({
  game,
  page,
}) => {
  await game.visit(A);
  await game.open('C3');
  await page.clock.runFor(1000);
  await saved(game);
  await game.press('p');
  await page.reload();
  await expect(game.message).toHaveText('Paused');
  await page.clock.runFor(60_000);
  await game.press('p');
  await page.reload();
  await game.expectShows(A_OPENED);
  await game.open('B1');
  await expect(game.message).toHaveText('You win! · 1.000 s');
});

test('a game is stored with its figures as they stood at its last move', async ({ game, page }) => {
  await game.visit(A);
  await game.open('C3');
  await game.flag('A1');
  // A click on an open blank changes nothing, and so is not in the stored log.
  await game.open('E3');
  await game.press('F2');
  await expect
    .poll(async () => (await storedValues(page, 'games'))[0]?.result)
    .toMatchObject({ outcome: 'abandoned', bbbv: 2, clicks: 2, flagged: true });
});

test('a page that is killed with no unload event loses no move and no second', async ({
  game,
  page,
}) => {
  await game.visit(A);
  await game.open('C3');
  await game.flag('A1');
  await page.clock.runFor(7000);
  await storedTime(page).toBe(7000);
  const devTools = await page.context().newCDPSession(page);
  // A dead page never answers.
  devTools.send('Page.crash').catch(() => undefined);
  await page.waitForEvent('crash');
  await page.close();

  const reopened = await newTab(game);
  await reopened.expectShows(A_FLAGGED);
  await reopened.open('B1');
  await expect(reopened.message).toHaveText('You win! · 7.000 s');
});

for (const [kind, link] of [
  ['dealt', ''],
  ['stored', A],
]) {
  test(`a reload loses no move of a ${kind} game that is still being written`, async ({
    game,
    page,
  }) => {
    await game.visit(link, { level: { width: 9, height: 9, mines: 70 }, rule: 'safe' });
    if (link) await saved(game);
    await expect.poll(async () => (await readStored(page)).version).toBeGreaterThan(0);
    // The page's own writes wait behind this one, which lasts as long as the page does.
    await page.evaluate(async () => {
      const opening = indexedDB.open('surefoot');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const games = opening.result.transaction('games', 'readwrite').objectStore('games');
      const hold = () => games.count().addEventListener('success', hold);
      hold();
    });
    await game.open('C3');
    await game.flag('A1');
    const shown = await game.shows();
    await page.reload();
    await game.expectShows(shown);
    await game.expectStatus('playing');
  });
}

test('a move on 1000x1000 writes under 2 kB, and the game comes back', async ({ game, page }) => {
  await game.visit('?level=1000x1000/200000&seed=large');
  await game.open('SF500');
  await expect.poll(() => storedValues(page, 'inputs')).toHaveLength(1);
  const written = await page.evaluateHandle(() => {
    const sizes: number[] = [];
    // oxlint-disable-next-line typescript/unbound-method -- it is applied to its store below
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      sizes.push(JSON.stringify(value).length);
      return put.call(this, value, key);
    };
    return sizes;
  });
  await game.flag('SK505');
  await expect.poll(() => storedValues(page, 'inputs')).toHaveLength(2);
  const bytes = (await written.jsonValue()).reduce((sum, size) => sum + size, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(2000);
  await page.reload();
  await expect(game.cell('SF500')).toHaveAttribute('data-shows', '0');
  await expect(game.cell('SK505')).toHaveAttribute('data-shows', 'F');
});

test('a hidden page covers the board, stops the clock and stores it', async ({ game, page }) => {
  await game.visit(A);
  await game.open('C3');
  await page.clock.runFor(3400);
  await setHidden(page, true);
  await game.expectShows('#####/#####/#####');
  await storedTime(page).toBe(3400);
  await page.clock.runFor(60_000);
  await setHidden(page, false);
  await page.clock.runFor(1600);
  await game.open('B1');
  await expect(game.message).toHaveText('You win! · 5.000 s');
});

test('P covers the board, stops the clock and takes no move', async ({ game, page }) => {
  await game.visit(A);
  await game.open('C3');
  await page.clock.runFor(3000);
  await page.keyboard.press('p');
  await game.expectShows('#####/#####/#####');
  await page.keyboard.press('z');
  await page.clock.runFor(60_000);
  await page.keyboard.press('p');
  await game.expectShows(A_OPENED);
  await game.open('B1');
  await expect(game.message).toHaveText('You win! · 3.000 s');
});

test.describe('with an unfinished game', () => {
  test.beforeEach(async ({ game }) => {
    await game.visit(A);
    await game.open('C3');
    await saved(game);
  });

  test('a link keeps it and offers it', async ({ game }) => {
    await game.visit(B);
    await game.expectShows('###/###/###');
    await game.notices.getByRole('button', { name: 'Go back to it' }).click();
    await game.expectShows(A_OPENED);
  });

  test('a link keeps it across a reload, in the list of games', async ({ game, page }) => {
    await game.visit(B);
    await game.open('B2');
    await saved(game);
    await page.reload();
    await game.expectShows('###/#2#/###');
    const list = await showList(game, 'Games');
    await list.getByRole('button', { name: 'Resume' }).click();
    await game.expectShows(A_OPENED);
  });

  test('a bad link leaves it in play', async ({ game }) => {
    await game.visit('?level=0x0/5');
    await expect(game.notices).toContainText('This link does not work');
    await game.expectShows(A_OPENED);
  });

  test('Undo takes back New', async ({ game, page }) => {
    await page.keyboard.press('F2');
    await game.expectStatus('ready');
    await page.getByRole('button', { name: 'Undo' }).click();
    await game.expectShows(A_OPENED);
    await expect
      .poll(() => storedValues(page, 'games'))
      .toMatchObject([{ circumstances: { assisted: true } }]);
    await page.reload();
    await game.expectShows(A_OPENED);
  });

  test('undoing the first opening keeps the layout and marks the start', async ({ game, page }) => {
    await page.keyboard.press('z');
    await game.expectStatus('ready');
    await saved(game);
    await page.reload();
    await expect(game.cell('C3')).toHaveAccessibleName(/start here/);
    await game.open('C3');
    await game.expectShows(A_OPENED);
  });
});
