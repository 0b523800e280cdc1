import { expect, type Page } from '@playwright/test';
import { unpackLog } from '../../src/formats/packed-log.ts';
import { positionRows } from '../../src/formats/position-text.ts';
import { Game } from '../../src/play/game.ts';
import { GamePage } from './game-page.ts';
import { readStored, storedValues } from './stored-data.ts';

/** Dealt games count for records. On this level B2 shows 7, and one more cell ends the game. */
export const TWO_MOVES = { level: { width: 3, height: 3, mines: 7 }, rule: 'safe' };

export const A_OPENED = '###10/12110/00000';
export const A_FLAGGED = 'F##10/12110/00000';

/** From here on, time passes only by `page.clock`. */
export async function stopTime(page: Page) {
  await page.clock.install({ time: '2030-01-01T00:00:00Z' });
  await page.clock.pauseAt('2030-01-01T12:00:00Z');
}

export async function newTab({ page }: GamePage, link = '') {
  const tab = new GamePage(await page.context().newPage());
  await tab.visit(link);
  return tab;
}

/** Opens B2 of a `TWO_MOVES` game, and learns its layout from the stored seed. */
export async function begin(game: GamePage) {
  await game.open('B2');
  await saved(game);
  const isMine = (await storedGame(game))?.layout?.isMine ?? [];
  const names = ['A1', 'B1', 'C1', 'A2', 'B2', 'C2', 'A3', 'B3', 'C3'];
  const [safe] = names.filter((name, index) => name !== 'B2' && !isMine[index]);
  const [mine] = names.filter((_name, index) => isMine[index]);
  return { safe, mine };
}

export async function win(game: GamePage, milliseconds: number) {
  await game.page.keyboard.press('F2');
  const { safe } = await begin(game);
  await game.page.clock.runFor(milliseconds);
  await game.open(safe);
  await game.expectStatus('won');
}

/** Waits until storage holds the game that the tab shows. */
export async function saved(game: GamePage) {
  const storedRows = async () => {
    const stored = await storedGame(game);
    return stored && positionRows(stored.position).join('/');
  };
  await expect.poll(storedRows).toBe(await game.shows());
}

export async function storedGame({ page }: GamePage) {
  const id = await page.evaluate(() => sessionStorage.getItem('surefoot.game'));
  const { setups, inputs } = (await readStored(page)).stores;
  const setup = setups?.rows.find(({ key }) => key === id)?.value;
  if (!setup) return undefined;
  const layout = setup.layout && {
    ...setup.layout,
    isMine: Uint8Array.from(setup.layout.isMine.$bytes),
  };
  const log = inputs.rows.flatMap(({ key, value }) =>
    Array.isArray(key) && key[0] === id ? unpackLog(Uint8Array.from(value.$bytes)) : [],
  );
  return new Game({ ...setup, layout }, log);
}

export async function expectRecords({ page }: GamePage, records: object) {
  await expect.poll(() => storedValues(page, 'records')).toMatchObject([records]);
}

/** Lets time run again, as a dialog loads its contents after the next frame. */
export async function showList(game: GamePage, item: 'Records' | 'Games') {
  await game.page.clock.resume();
  await game.showHistory(item);
  return game.page.getByRole('dialog');
}

export async function expectBestTimes(game: GamePage, row: RegExp) {
  await expect((await showList(game, 'Records')).getByRole('row').last()).toHaveText(row);
}
