import { expect } from '@playwright/test';
import { test } from 'vitest';
import { A, type GamePage } from '../../browser/game-page.ts';
import { CHOSEN, download, press, readHistory } from '../../browser/release-page.ts';
import { readStored } from '../../browser/stored-data.ts';
import { fixturePath, type Played, readFixture } from '../fixtures.ts';
import { markedStart, openRelease, pageHands } from './page-hands.ts';
import { goesOn, guessesWrong, Player, until } from './player.ts';
import { save, saveJson, VERSION } from './release.ts';

const HOUR = 3_600_000;

test('a browser, and its backup', async () => {
  const game = await openRelease();
  await game.page.clock.install({ time: '2026-03-14T00:00:00Z' });
  await game.visit();
  const ended = [...(await playDealtGames(game)), ...(await playGivenBoards(game))];
  await learn(game);
  const unfinished = await leaveGames(game);
  const handover = await leaveHandover(game);

  const stored = await readStored(game.page);
  const session = await game.page.evaluate(() =>
    Object.fromEntries(Object.entries(sessionStorage)),
  );
  const { summary } = JSON.parse(session['surefoot.handover']);
  const written = stored.stores.games.rows.find(({ key }) => key === summary.id);
  expect(written?.value.length).toBeLessThan(summary.length);
  saveJson('page.json', { ...stored, sessionStorage: session }, 4);

  await game.visit();
  save('backup.surefoot', await download(game, 'Save Backup'));
  const history = await readHistory(game);
  expect(history).toHaveLength(ended.length);
  const now = await game.page.evaluate(() => Date.now());
  const games = ended.map((played, at) => ({ ...played, csv: history[at] }));
  saveJson('page-games.json', { now, ended: games, unfinished: [...unfinished, handover] }, 2);
});

async function fillForm(game: GamePage, fields: Record<string, number | string>) {
  for (const [name, value] of Object.entries(fields)) {
    await game.page.getByRole('spinbutton', { name }).fill(`${value}`);
  }
  await game.press('Enter');
  await expect(game.dialog).toBeHidden();
}

async function chooseLevel(game: GamePage, level: string, rule: string) {
  const [Width, Height, Mines] = level.split(/\D/);
  await game.choose('game', 'Custom…');
  await fillForm(game, { Width, Height, Mines });
  await game.choose('game', rule);
}

async function beginNew(game: GamePage) {
  await game.press('F2');
  await game.page.clock.fastForward(HOUR / 6);
  await game.expectStatus('ready');
  return Player.begin(pageHands(game), 'A1');
}

async function beginLink(game: GamePage, link: string, first?: string) {
  await game.page.clock.fastForward(HOUR / 6);
  await game.visit(link);
  return Player.begin(pageHands(game), first ?? (await markedStart(game)));
}

/** Games whose records will be counted otherwise have levels of their own. */
async function playDealtGames(game: GamePage): Promise<Played[]> {
  const games: Played[] = [];
  const play = async (
    name: string,
    wanted: typeof guessesWrong | typeof goesOn,
    finish?: (player: Player) => Promise<unknown>,
    more?: Partial<Played>,
  ) => {
    const player = await until(() => beginNew(game), wanted, games);
    await finish?.(player);
    games.push(player.ended(name, more));
  };
  const win = (player: Player) => player.win();
  const undoAndWin = (player: Player) => player.move('undo').then(() => player.win());

  await chooseLevel(game, '4x4/5', 'Safe Start');
  await play('safe, won with a flag', goesOn, (player) =>
    player.move('mark', player.mine).then(() => player.win()),
  );
  await play('safe, lost', guessesWrong);
  await chooseLevel(game, '5x4/5', 'Open Start');
  await play('opening, won', goesOn, win);
  await play('opening, given up', goesOn);
  await play('won after an undo', goesOn, (player) =>
    player.move('mark', player.mine).then(() => undoAndWin(player)),
  );
  await play('won with a hint', goesOn, async (player) => {
    await game.press('h');
    await expect(game.page.getByText('Assisted')).toBeVisible();
    await game.press('Escape');
    await player.win();
  });
  await chooseLevel(game, '5x5/8', 'Fair');
  await play('fair, spared and won', guessesWrong, win);
  await chooseLevel(game, '6x5/5', 'No Guessing');
  await play('no-guess, won', goesOn, win);

  await chooseLevel(game, '4x3/4', 'Safe Start');
  await play('lost, undone and won', guessesWrong, undoAndWin, { misjudged: true });
  const bringBack = async (player: Player) => {
    await game.press('F2');
    await game.expectStatus('ready');
    await game.press('z');
    await game.expectStatus('playing');
    await player.win();
  };
  await play('left, undone and won', goesOn, bringBack, { misjudged: true });

  await chooseLevel(game, '5x3/4', 'Safe Start');
  await game.choose('options', 'Countdown…');
  await fillForm(game, { Seconds: 45 });
  await play('countdown, won', goesOn, win);
  await play('countdown, timed out', goesOn, async (player) => {
    await game.page.clock.fastForward(46_000);
    await game.expectStatus('lost');
    player.twin.apply({ kind: 'wait', time: 46_000 });
  });
  await game.choose('options', 'Untimed');
  await play('untimed, won', goesOn, win);
  await game.choose('options', 'Stopwatch');
  return games;
}

async function playGivenBoards(game: GamePage): Promise<Played[]> {
  const games: Played[] = [];
  const seeded = await beginLink(game, '?level=6x3/3&rule=opening&seed=a', 'A1');
  await seeded.win();
  games.push(seeded.ended('practice from a seed, won'));
  const unseeded = await beginLink(game, '?level=3x3/7&rule=safe', 'B2');
  await unseeded.win();
  games.push(unseeded.ended('from a link with no seed, won', { misjudged: true }));

  for (const isLate of [false, true]) {
    await game.page.clock.fastForward(HOUR / 6);
    await game.visit('#daily');
    if (isLate) await press(game, /^March 13, 2026/);
    await press(game, 'Play');
    const daily = await Player.begin(pageHands(game), await markedStart(game));
    await (isLate ? daily.move('open', daily.mine) : daily.win());
    games.push(daily.ended(isLate ? 'a past daily board, lost' : 'the daily board, won'));
  }

  // Practice offers the latest mistake first: `learn` answers that one, and leaves the other.
  for (const link of ['?board=*.*..../......./.......', A]) {
    const careless = await beginLink(game, link, 'C3');
    await careless.move('open', 'C1');
    games.push(careless.ended('practice on a layout, lost'));
  }

  // A replay is dated by its file, so it comes after the games above.
  const choosing = game.page.waitForEvent('filechooser');
  await game.choose('game', 'Open File…');
  await (await choosing).setFiles(fixturePath(VERSION, 'files', 'replays', 'won.evf'));
  await expect(game.page.getByRole('slider')).toBeVisible();
  await game.press('Escape');
  return [
    ...games,
    { name: 'imported', level: '5x3/2', status: 'won', shows: 'F2F10/12110/00000' },
  ];
}

async function learn(game: GamePage) {
  const { page, dialog } = game;
  const pick = (name: string) => dialog.locator(`[data-name="${name}"]`).click();
  await game.choose('coach', 'Lessons…');
  await press(game, /^Practice/);
  await pick('C1');
  await expect(dialog).toContainText('Right!');
  await press(game, 'Lessons');

  // With the same seed twice, the answer that is shown for one puzzle solves the next.
  await page.evaluate(() => (crypto.getRandomValues = (words) => words));
  await press(game, /The 1-1 Pattern/);
  await press(game, 'Try It');
  await press(game, 'Show Me');
  await expect(dialog).toContainText('Here is how');
  for (let read = 0; read < 4; read++) await press(game, 'Next');
  const [, answer = ''] = /([A-G]\d) is safe/.exec(await dialog.innerText()) ?? [];
  await press(game, 'Next Puzzle');
  await expect(dialog).toContainText('Pick a cell');
  await pick(answer);
  await expect(dialog).toContainText('Right!');
  await game.visit();
}

async function chooseSettings(game: GamePage) {
  const { page, dialog } = game;
  for (const item of CHOSEN.game) await game.choose('game', item);
  for (const item of CHOSEN.options) await game.choose('options', item);
  await game.choose('options', 'Settings…');
  for (const [name, isOn] of Object.entries(CHOSEN.switches)) {
    await dialog.getByRole('checkbox', { name, exact: true }).setChecked(isOn);
  }
  for (const [name, value] of Object.entries(CHOSEN.sliders)) {
    await dialog.getByRole('slider', { name }).fill(value);
  }
  const choosing = page.waitForEvent('filechooser');
  await press(game, 'Choose a file…');
  await (await choosing).setFiles({ name: 'song.wav', mimeType: 'audio/wav', buffer: silence() });
  await expect(dialog).toContainText('song.wav');
  await game.press('Escape');
  await page.getByRole('switch').tap();
}

function silence(): Buffer {
  const file = Buffer.alloc(44 + 400, 128);
  file.write('RIFF....WAVEfmt ....................data');
  const fields = { 4: 436, 16: 16, 20: 0x1_0001, 24: 8000, 28: 8000, 32: 0x8_0001, 40: 400 };
  for (const [offset, value] of Object.entries(fields)) file.writeUInt32LE(value, +offset);
  return file;
}

async function leaveGames(game: GamePage): Promise<Played[]> {
  await chooseLevel(game, '7x4/6', 'No Guessing');
  const dealt = await beginNew(game);
  await dealt.move('mark', dealt.mine);
  const race = await beginLink(game, readFixture(VERSION, 'links.json').challenge.link);
  // A new level would give up the game on screen, so a board that has had no move takes its place.
  await game.visit(A);
  await chooseSettings(game);
  return [dealt.unfinished('no-guess, with a flag'), race.unfinished('race')];
}

/** Another tab keeps the database busy while this one makes its last moves, pauses and leaves. */
async function leaveHandover(game: GamePage): Promise<Played> {
  const player = await beginLink(game, '?board=*.*.../....../......', 'C3');
  const other = await game.page.context().newPage();
  await other.goto('./icon.svg');
  await other.evaluate(async () => {
    const request = indexedDB.open('surefoot');
    await new Promise((resolve) => request.addEventListener('success', resolve));
    const games = request.result.transaction('games', 'readwrite').objectStore('games');
    const keepBusy = () => games.count().addEventListener('success', keepBusy);
    keepBusy();
  });
  await game.page.bringToFront();
  for (const cell of ['A1', 'C1', 'C1']) await player.move('mark', cell);
  await game.press('p');
  await game.page.goto('./icon.svg');
  await other.close();
  return player.unfinished('paused, with its marks in the handover');
}
