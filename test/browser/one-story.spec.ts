// The screen, the history, the records and the calendar agree on every game.

import { expect } from '@playwright/test';
import { dailyBoard } from '../../src/dealer/daily.ts';
import { cellAt, cellName } from '../../src/engine/grid.ts';
import { A, A_STARTED, test } from './game-page.ts';
import { readHistory } from './release-page.ts';
import {
  A_FLAGGED,
  begin,
  expectBestTimes,
  expectRecords,
  newTab,
  saved,
  showList,
  stopTime,
  storedGame,
  TWO_MOVES,
  win,
} from './saved-play.ts';
import { storedValues } from './stored-data.ts';

test.beforeEach(({ page }) => stopTime(page));

const statusLine = ({ page }) => page.locator('.status-line');

async function expectHistory(game, rows) {
  await game.page.clock.resume();
  await expect.poll(() => readHistory(game)).toMatchObject(rows);
}

/** Opens every safe cell that is still covered. */
async function clear(game, { isMine, width, height }) {
  for (const [index, mine] of isMine.entries()) {
    const cell = game.cell(cellName(cellAt({ width, height }, index)));
    if (!mine && (await cell.getAttribute('data-shows')) === '#') await cell.click();
  }
  await game.expectStatus('won');
}

async function openDaily(game) {
  await game.choose('game', 'Daily Boards…');
  await game.dialog.getByRole('button', { name: /^(Play|Continue)$/ }).click();
  await expect(game.page.getByRole('region', { name: 'Daily Board' })).toBeVisible();
}

/** Another tab keeps the database busy until it is closed. */
async function blockDatabase({ page }) {
  const other = await page.context().newPage();
  await other.goto('./icon.svg');
  await other.evaluate(async () => {
    const request = indexedDB.open('surefoot');
    await new Promise((resolve) => request.addEventListener('success', resolve));
    const games = request.result.transaction('games', 'readwrite').objectStore('games');
    const keepBusy = () => games.count().addEventListener('success', keepBusy);
    keepBusy();
  });
  await page.bringToFront();
  return other;
}

test('a win is a win, though another tab took the game and left it', async ({ game }) => {
  await game.visit('', TWO_MOVES);
  const { safe } = await begin(game);
  const other = await newTab(game);
  await (await showList(other, 'Games')).getByRole('button', { name: 'Resume' }).click();
  await other.expectStatus('playing');
  await other.press('F2');
  await expectRecords(game, { games: 1, wins: 0 });
  await game.open(safe);
  await expectRecords(game, { games: 1, wins: 1 });
  await expectHistory(game, [{ outcome: 'won', kind: 'regular' }]);
});

for (const [slip, records] of Object.entries({ 'a loss': [{ games: 1, wins: 0 }], New: [] })) {
  test(`after ${slip}, a reload and an undo, the win is stored as helped, in its true time`, async ({
    game,
    page,
  }) => {
    await game.visit('', TWO_MOVES);
    const { safe, mine } = await begin(game);
    await page.clock.runFor(1000);
    await (slip === 'New' ? game.face.click() : game.open(mine));
    const shows = await game.shows();
    await page.reload();
    await game.expectShows(shows);
    await game.press('z');
    await game.expectStatus('playing');
    await page.clock.runFor(2000);
    await game.open(safe);
    await expect(game.message).toHaveText('You win! · 3.000 s');
    await expectHistory(game, [{ outcome: 'won', kind: 'assisted', seconds: '3.000' }]);
    expect(await storedValues(page, 'records')).toMatchObject(records);
    await game.choose('game', 'History…');
    await game.dialog.getByRole('button', { name: 'Games' }).click();
    await expect(game.dialog).toContainText('Won with help');
  });
}

test('a pause outlasts the closing of the page', async ({ game, page }) => {
  await game.visit(A);
  await game.open('C3');
  await game.press('p');
  await expect.poll(() => storedValues(page, 'games')).toMatchObject([{ paused: true }]);
  await page.goto('about:blank');
  await expect((await newTab(game)).message).toHaveText('Paused');
});

test('a win that could not be written is stored once writes recover', async ({ game, page }) => {
  await game.visit('', TWO_MOVES);
  const { safe } = await begin(game);
  await page.evaluate(() => {
    IDBDatabase.prototype.working = Reflect.get(IDBDatabase.prototype, 'transaction');
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await game.open(safe);
  await expect(game.notices).toContainText('games are not saved');
  await page.evaluate(() => (IDBDatabase.prototype.transaction = IDBDatabase.prototype.working));
  await game.press('F2');
  await expectRecords(game, { games: 1, wins: 1 });
});

test('a move outlasts two reloads that both come before it is stored', async ({ game, page }) => {
  await game.visit(A);
  await game.open('C3');
  await saved(game);
  const blocker = await blockDatabase(game);
  await game.flag('A1');
  await page.reload();
  await page.reload();
  await blocker.close();
  await game.expectShows(A_FLAGGED);
});

test('if the player goes ahead of a slow store, the page says where the saved game is', async ({
  game,
  page,
}) => {
  await game.visit(A);
  await game.open('C3');
  await saved(game);
  const blocker = await blockDatabase(game);
  await page.clock.resume();
  await page.reload();
  await game.open('E5');
  await blocker.close();
  await game.notices.getByRole('button', { name: 'Go back to it' }).click();
  await game.expectShows(A_STARTED);
});

test('the clock that New Game ticks is the one that New deals', async ({ game, page }) => {
  const expectStopwatch = async () => {
    await game.press('F2');
    await game.expectDigits('time', '000');
    await game.pickNewGame();
    await expect(page.getByRole('radio', { name: 'Stopwatch' })).toBeChecked();
    await game.press('Escape');
  };
  await game.visit('', TWO_MOVES);
  await game.open('B2');
  await game.startWith('Untimed');
  await game.press('z');
  await game.expectShows('###/#7#/###');
  await expectStopwatch();
  await (await newTab(game)).startWith('Untimed');
  await expectStopwatch();
});

test('chances that are hidden before the first click leave the game clean', async ({
  game,
  page,
}) => {
  await game.visit('', TWO_MOVES);
  await game.press('c', 'F2');
  await expect(page.getByRole('region', { name: 'Mine Chances' })).toContainText('first');
  await page.getByRole('button', { name: 'Hide' }).click();
  await game.open((await begin(game)).safe);
  await expectRecords(game, { games: 1, wins: 1 });
});

test('a countdown that runs out leaves the stopwatch’s streak alone', async ({ game, page }) => {
  await game.visit('', TWO_MOVES);
  await win(game, 1000);
  await game.pickNewGame('Countdown');
  await game.dialog.getByRole('spinbutton', { name: 'Seconds' }).fill('5');
  await game.press('Enter');
  await begin(game);
  await page.clock.runFor(6000);
  await expect
    .poll(() => storedValues(page, 'records'))
    .toMatchObject([
      { countdown: false, games: 1, streak: 1 },
      { countdown: true, games: 1, wins: 0 },
    ]);
});

test('the daily and another game wait for each other', async ({ game, page }) => {
  await game.visit(A);
  await game.open('C3');
  await openDaily(game);
  await expect(game.notices).toContainText('Your unfinished game is kept');
  await game.open(cellName(dailyBoard('2030-01-01').start));
  const daily = await game.shows();
  await game.press('F2');
  await game.open('E5');
  await openDaily(game);
  await game.expectShows(daily);
  const outcomes = (await storedValues(page, 'games')).map(({ result }) => result.outcome);
  expect(outcomes).not.toContain('abandoned');
});

for (const [slip, keys, isHelped] of [
  ['New', 'F2', false],
  ['Retry, which can show its mines', 'Shift+F2', true],
] as const) {
  test(`a daily that comes back after ${slip} has one story`, async ({ game }) => {
    const { layout, start } = dailyBoard('2030-01-01');
    await game.visit();
    await openDaily(game);
    await game.open(cellName(start));
    await game.press(keys, 'z');
    await clear(game, layout);
    expect(/Assisted/.test(await statusLine(game).innerText())).toBe(isHelped);
    await game.page.clock.resume();
    await game.choose('game', 'History…');
    const row = game.dialog.locator('tbody tr').filter({ hasText: 'Daily' });
    await expect(row).toContainText(isHelped ? 'Won with help Daily' : 'Won Daily');
    await expect(row).not.toContainText('Practice');
  });
}

test.describe('the first click’s date decides', () => {
  test.use({ timezoneId: 'UTC' });
  const { layout, start } = dailyBoard('2030-01-01');

  for (const [name, clickAt, winAt, copied] of [
    ['three days later', '2030-01-04T12:00:00Z', '2030-01-04T12:01:00Z', /Won on a later day/],
    ['just before midnight', '2030-01-01T23:59:00Z', '2030-01-02T00:01:00Z', /★ Won/],
  ]) {
    test(`a board begun ${name}`, async ({ game, page }) => {
      await game.visit();
      await openDaily(game);
      await page.clock.setSystemTime(clickAt);
      await game.open(cellName(start));
      await page.clock.setSystemTime(winAt);
      await clear(game, layout);
      await page.clock.resume();
      await page.getByRole('button', { name: 'Result…' }).click();
      await expect(page.getByRole('textbox')).toHaveValue(copied);
      await expect(game.dialog).toContainText(`Streak ${Number(name.includes('midnight'))}`);
    });
  }
});

test('a link with a level and no seed counts', async ({ game }) => {
  await game.visit('?level=3x3/7&rule=safe');
  await game.open((await begin(game)).safe);
  await expectRecords(game, { games: 1, wins: 1 });
});

test('each grade has its best time', async ({ game, page }) => {
  await game.visit('', { level: { width: 6, height: 6, mines: 7 }, rule: 'no-guess' });
  for (const [grade, time] of [
    ['Easy', 1000],
    ['Medium', 5000],
  ]) {
    await game.startWith(grade);
    await game.open('A1');
    await game.expectStatus('playing');
    await saved(game);
    await page.clock.runFor(time);
    await clear(game, (await storedGame(game)).layout);
    await expect(game.message).toContainText('New best time!');
  }
  await expectBestTimes(game, /1\.000 s Easy.*5\.000 s Medium/);
});

test('when the solver could not load, the next click tries again', async ({ game, page }) => {
  await page.route('**/methods-*.js', (route) => route.abort());
  await game.visit('', { rule: 'no-guess' });
  await game.open('E5');
  await expect(game.notices).toContainText('could not be loaded');
  await page.unroute('**/methods-*.js');
  await game.open('E5');
  await game.expectStatus('playing');
});

for (const link of ['?level=beginner&rule=no-guess&seed=a', '?level=5x5/9&rule=fair&seed=b']) {
  test(`the bot plays ${link} to a win`, async ({ game, page }) => {
    await game.visit(link);
    await page.clock.resume();
    await game.press('b');
    await page.getByRole('slider').press('End');
    await game.expectStatus('won');
    await expect(statusLine(game)).toContainText('Assisted');
    await saved(game);
    expect(
      (await storedGame(game)).log.filter(({ kind }) => kind === 'ruling').length,
    ).toBeGreaterThan(0);
  });
}
