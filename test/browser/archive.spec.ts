import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type FileChooser } from '@playwright/test';
import { GamePage, test } from './game-page.ts';
import { importBackup, press } from './release-page.ts';
import { readSample, storedValues, writeStored } from './stored-data.ts';

const ANN = '<b>Ann</b>';

/** On `row`, a click on its first cell and, after so many seconds, one on the cell `last`. */
const replay = (player: string, seconds: number, day = 1, row = '00*0', last = row.length - 1) =>
  `Player: ${player}
Timestamp: 2020-01-0${day} 12:00:00
Width: ${row.length}
Height: 1
Board:
${row}
0.000 lc (0 0)
0.000 lr (0 0)
${seconds}.000 lc (${16 * last + 2} 0)
${seconds}.000 lr (${16 * last + 2} 0)
`;

const ARCHIVE = {
  'a.rawvf': replay(ANN, 5, 1),
  'b.rawvf': replay(ANN, 3, 2),
  'c.rawvf': replay(ANN, 8, 3),
  'lost.rawvf': replay(ANN, 1, 4, '00*0', 2),
  'wider.rawvf': replay(ANN, 4, 5, '000*0'),
  'null.rawvf': replay('null', 2, 6),
};

async function pick(game: GamePage, files: Parameters<FileChooser['setFiles']>[0]) {
  const picking = game.page.waitForEvent('filechooser');
  await game.choose('game', 'Open File…');
  await (await picking).setFiles(files);
}

function open(game: GamePage, files: Record<string, string>) {
  const named = Object.entries(files);
  return pick(
    game,
    named.map(([name, text]) => ({ name, mimeType: '', buffer: Buffer.from(text) })),
  );
}

function choose({ dialog }: GamePage, name: string, label: string) {
  return dialog.getByLabel(name).selectOption({ label });
}

function expectSeconds({ dialog }: GamePage, seconds: number[]) {
  const times = seconds.map((each) => new RegExp(`^${each}\\.000 s`));
  return expect(dialog.locator('tbody td:nth-child(3)')).toHaveText(times);
}

test('an archive is filtered, sorted, ranked, charted and practised by player', async ({
  game,
  page,
}) => {
  await game.visit();
  await open(game, ARCHIVE);
  await expect(game.dialog).toContainText('6 replays were added.');
  await expect(game.dialog).toContainText(`${ANN}5 replays, kept apart`);
  await press(game, 'Show in History');
  await expectSeconds(game, [4, 1, 8, 3, 5]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await choose(game, 'Sort by', 'Best time');
  await expectSeconds(game, [3, 4, 5, 8]);
  await choose(game, 'Level', '4×1, 1 mine');
  await choose(game, 'Sort by', 'Best 3BV/s');
  await expectSeconds(game, [3, 5, 8]);
  await game.dialog.getByLabel('Up to').fill('2020-01-01');
  await expectSeconds(game, [5]);
  await game.dialog.getByLabel('Up to').fill('');
  await choose(game, 'Show', 'Not won');
  await expectSeconds(game, [1]);

  await press(game, 'Records');
  await expect(game.dialog.locator('tbody tr')).toHaveText([
    /3\.000 s no flags.*0\.67.*3 of 4/,
    /4\.000 s/,
  ]);
  await press(game, 'Charts');
  await expect(game.dialog).toContainText('3 wins: best 3.000 s, median 5.000 s.');
  await choose(game, 'Player', 'null');
  await expect(game.dialog).toContainText('1 win: best 2.000 s');
  await choose(game, 'Player', 'You');
  await expect(game.dialog).toContainText('Win a game');
  await press(game, 'Practise Mistakes');
  await expect(game.dialog).toContainText('Nothing more to practise');
  await game.press('Escape');

  await game.showHistory('Games');
  await choose(game, 'Player', ANN);
  await press(game, 'Practise Mistakes');
  await expect(game.dialog).toContainText(`Practice: ${ANN}`);
  await expect(game.dialog).toContainText('Here the player opened a cell');
});

test('a claim holds for later imports, other tabs and backups, and can be taken back', async ({
  game,
  page,
  browser,
}) => {
  const expectClaimed = async (each: GamePage) => {
    await each.showHistory('Records');
    await expect(each.dialog).toContainText(/Your Imported Replays.*3\.000 s.*4 of 5/);
  };
  await game.visit();
  await open(game, ARCHIVE);
  await press(game, 'These Are Mine');
  await expect(game.dialog).toContainText('counted as yours');
  await game.press('Escape');
  await open(game, { 'later.rawvf': replay(ANN, 9, 7) });
  await expect(page.getByRole('slider')).toBeVisible();

  const tab = new GamePage(await page.context().newPage());
  await tab.visit();
  await expectClaimed(tab);
  await tab.page.close();
  await page.reload();
  await expectClaimed(game);
  expect(await storedValues(page, 'records')).toEqual([]);
  await press(game, 'Games');
  await expectSeconds(game, [9, 4, 1, 8, 3, 5]);
  await expect(game.dialog.locator('tbody tr').first()).toContainText(/<b>Ann<\/b>.*Imported/);

  await press(game, 'Backup');
  const [file] = await Promise.all([page.waitForEvent('download'), press(game, 'Save Backup')]);
  const other = new GamePage(await browser.newPage());
  await other.visit();
  await importBackup(other, await file.path());
  await expectClaimed(other);
  await other.page.close();

  await press(game, 'Games');
  await choose(game, 'Player', `${ANN} (you)`);
  await press(game, 'These Are Not Mine');
  await expect(game.dialog.getByRole('button', { name: 'These Are Mine' })).toBeVisible();
  await choose(game, 'Player', 'You');
  await expect(game.dialog).toContainText('Every game that you finish');
});

test('every file that failed is listed with its cause', async ({ game, page }) => {
  const bad = Object.fromEntries([1, 2, 3, 4, 5].map((each) => [`<i>${each}.avf`, '']));
  const causes = Object.keys(bad).map((name) => `${name} could not be opened: the file is empty.`);
  await game.visit();
  await open(game, {
    ...bad,
    ...ARCHIVE,
    'copy.rawvf': ARCHIVE['a.rawvf'],
    'notes.json': '{"a":1}',
  });
  await expect(game.dialog).toContainText('6 replays were added. 1 was in the History already.');
  await expect(game.dialog).toContainText('1 file that is no replay or board was passed over.');
  await expect(game.dialog.getByRole('listitem')).toHaveText(causes);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await game.press('Escape');

  await open(game, bad);
  await game.notices.getByRole('button', { name: 'Show All' }).click();
  await expect(game.dialog.getByRole('listitem')).toHaveText(causes);
});

test('a cancel keeps what is done, and a second import adds the rest', async ({
  game,
  page,
}, testInfo) => {
  const folder = testInfo.outputPath('replays');
  mkdirSync(folder, { recursive: true });
  const paths = Array.from({ length: 150 }, (_, at) => join(folder, `${at}.rawvf`));
  paths.forEach((path, at) => writeFileSync(path, replay(ANN, at + 1)));
  // The second batch never reaches the worker, as if it were slow.
  await page.addInitScript(() => {
    const post = Reflect.get(Worker.prototype, 'postMessage');
    let batches = 0;
    Worker.prototype.postMessage = function (...args) {
      const isBatch = JSON.stringify(args[0]).includes('readFiles');
      if (!isBatch || ++batches !== 2) Reflect.apply(post, this, args);
    };
  });
  await game.visit();
  await pick(game, paths);
  await expect(game.dialog).toContainText('100 of 150');
  await press(game, 'Cancel');
  await expect(game.dialog).toContainText('Cancelled after 100 of 150 files.');
  expect(await storedValues(page, 'games')).toHaveLength(100);
  await game.press('Escape');
  await pick(game, paths);
  await expect(game.dialog).toContainText(
    '50 replays were added. 100 were in the History already.',
  );
});

test('a damaged game of version 1 is set aside, and is taken for no player', async ({
  game,
  page,
}) => {
  const data = readSample();
  const ended = data.stores.games.rows.filter(({ value }) => value.listed);
  ended[0].value.length = 'damaged';
  await writeStored(page, data);
  await game.visit();
  await game.showHistory('Games');
  await expect(game.dialog.locator('tbody tr')).toHaveCount(ended.length - 1);
  await expect(game.dialog.getByLabel('Player')).toBeHidden();
  expect(await storedValues(page, 'damaged')).not.toEqual([]);
});

test('a game that was saved as a replay is not imported beside itself', async ({ game, page }) => {
  await writeStored(page, readSample());
  await game.visit();
  await game.showHistory('Games');
  await expect(game.dialog.getByLabel('Player')).toBeHidden();
  await game.dialog.getByRole('button', { name: 'Replay' }).first().click();
  await page.getByRole('button', { name: 'Save as a file' }).click();
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'RAWVF' }).click();
  const own = readFileSync(await (await saving).path(), 'utf8');
  await open(game, { 'own.rawvf': own, 'a.rawvf': ARCHIVE['a.rawvf'] });
  await expect(game.dialog).toContainText('1 replay was added. 1 was in the History already.');
});
