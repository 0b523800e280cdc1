import { expect } from '@playwright/test';
import { A, type GamePage, test } from './game-page.ts';
import { A_FLAGGED, expectBestTimes, saved, stopTime } from './saved-play.ts';
import {
  readSample,
  readStored,
  type StoredData,
  storedValues,
  writeStored,
} from './stored-data.ts';

const SETTINGS = 'surefoot.settings';

test.beforeEach(({ page }) => stopTime(page));

async function expectPlayable(game: GamePage) {
  await game.visit(A);
  await game.open('C3', 'B1');
  await game.expectStatus('won');
}

async function expectSampleRecords(game: GamePage) {
  await expectBestTimes(game, /1\.500 s.*2 of 3/);
}

test('with storage blocked the game plays, and says once that it cannot save', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
  await expectPlayable(game);
  await expect(game.notices).toContainText('games are not saved');
  await game.notices.getByRole('button', { name: 'Close' }).click();
  await game.chooseLook('Dark');
  await expect(page.locator('html')).toHaveAttribute('data-look', 'dark');
  await expect(game.notices).toBeEmpty();
});

test('with storage full the game plays, and is saved whole once there is room', async ({
  game,
  page,
  baseURL,
}) => {
  const devTools = await page.context().newCDPSession(page);
  const { origin } = new URL(baseURL ?? '');
  await page.goto('./icon.svg');
  await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await game.visit(A);
  await game.open('C3');
  await expect(game.notices).toContainText('games are not saved');
  await devTools.send('Storage.overrideQuotaForOrigin', { origin });
  await game.flag('A1');
  await saved(game);
  await expect(game.notices).toBeEmpty();
  await page.reload();
  await game.expectShows(A_FLAGGED);
});

const unfinished = ({ stores }: StoredData) =>
  stores.games.rows.filter(({ value }) => value.resumableAt)[0];
const rowOf = (data: StoredData, store: string) =>
  data.stores[store].rows.filter(({ key }) => [key].flat()[0] === unfinished(data).key)[0];

const DAMAGE: Record<string, (data: StoredData) => unknown> = {
  'a summary of the wrong shape': (data) => (unfinished(data).value.result = 'broken'),
  'an impossible date': (data) => (unfinished(data).value.resumableAt = 1e300),
  'a layout that lacks a mine': (data) => (rowOf(data, 'setups').value.layout.isMine.$bytes[0] = 0),
  'an unknown input': (data) => (rowOf(data, 'inputs').value.$bytes[0] = 99),
  'a missing input': (data) => unfinished(data).value.length++,
};

for (const [name, damage] of Object.entries(DAMAGE)) {
  test(`a game with ${name} is set aside, and the rest load`, async ({ game, page }) => {
    const data = readSample();
    damage(data);
    await writeStored(page, data);
    await game.visit();
    await expect(game.notices).toContainText('set aside');
    await game.expectStatus('ready');
    const aside = (await storedValues(page, 'damaged')).flatMap(({ values }) => values);
    for (const store of ['games', 'setups', 'inputs'])
      expect(aside).toContainEqual(rowOf(data, store).value);
    await expectSampleRecords(game);
  });
}

test('damaged records are set aside, and counted again from the games', async ({ game, page }) => {
  await writeStored(page, readSample());
  await game.visit();
  await game.expectShows(A_FLAGGED);
  await page.evaluate(async () => {
    const request = indexedDB.open('surefoot');
    await new Promise((resolve) => request.addEventListener('success', resolve));
    const records = request.result.transaction('records', 'readwrite').objectStore('records');
    records.put({ games: -1 }, '3x3/7 safe');
  });
  await expectSampleRecords(game);
  expect(await storedValues(page, 'damaged')).toMatchObject([{ values: [{ games: -1 }] }]);
});

for (const [json, look] of [
  ['{"version":1,"theme":"dark","level":{"width":-3}}', 'dark'],
  ['{"version":1,"theme":"da', 'classic'],
  ['null', 'classic'],
]) {
  test(`the settings ${json} are set aside, and what is valid is kept`, async ({ game, page }) => {
    await writeStored(page, { ...readSample(), localStorage: { [SETTINGS]: json } });
    await game.visit();
    await expect(game.notices).toContainText('set aside');
    await expect(page.locator('html')).toHaveAttribute('data-look', look);
    expect(Object.values((await readStored(page)).localStorage)).toContain(json);
    await page.reload();
    await game.expectShows(A_FLAGGED);
    await expect(game.notices).toBeEmpty();
  });
}

test('data of a newer version is left untouched, with a message', async ({ game, page }) => {
  const data = { ...readSample(), version: 999 };
  data.localStorage[SETTINGS] = '{"version":999,"theme":"unheard-of"}';
  await writeStored(page, data);
  await expectPlayable(game);
  await game.choose('options', 'Marks (?)');
  await expect(game.notices).toContainText('from a newer Surefoot');
  expect(await readStored(page)).toEqual(data);
});

test('an open tab lets a newer version migrate, and then stops saving', async ({ game, page }) => {
  await game.visit(A);
  await game.open('C3');
  await saved(game);
  await page.evaluate(
    () =>
      new Promise((resolve) =>
        indexedDB.open('surefoot', 999).addEventListener('success', resolve),
      ),
  );
  const before = await readStored(page);
  await game.flag('A1');
  await expect(game.notices).toContainText('from a newer Surefoot');
  await game.expectShows(A_FLAGGED);
  expect(await readStored(page)).toEqual(before);
});
