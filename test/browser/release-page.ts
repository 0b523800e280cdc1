// What both the recording of a release and the tests of it do in the page.

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import type { GamePage } from './game-page.ts';

/** The settings of the recorded player, as the page names them. None is the default. */
export const CHOSEN = {
  switches: {
    'Size the cells to suit the window': false,
    'Turn a wide board on an upright screen': false,
    'A left click on a number chords': false,
    'Vibrate on a long press': false,
    'Sound effects': true,
    Music: true,
  },
  sliders: { 'Cell size': '28', 'Long press': '500', 'Sound volume': '15', 'Music volume': '25' },
  game: ['Intermediate', 'No Guessing', 'Hard', 'Marks (?)'],
  options: ['Untimed', 'Modern Dark', 'English'],
};

export function press({ page }: GamePage, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true }).click();
}

export async function openBackups(game: GamePage) {
  await game.choose('game', 'History…');
  await press(game, 'Backup');
}

export async function importBackup(game: GamePage, path: string) {
  await openBackups(game);
  const choosing = game.page.waitForEvent('filechooser');
  await press(game, 'Import Backup…');
  await (await choosing).setFiles(path);
  await expect(game.dialog.getByRole('alert')).toContainText(/^Added \d+ games; 0 already here\.$/);
  await game.press('Escape');
}

export async function download(game: GamePage, button: 'Save Backup' | 'Save CSV') {
  await openBackups(game);
  const [file] = await Promise.all([game.page.waitForEvent('download'), press(game, button)]);
  await game.press('Escape');
  return readFileSync(await file.path());
}

/** Each ended game by the CSV's headings, the oldest first. No field of these games has a comma. */
export async function readHistory(game: GamePage): Promise<Record<string, string>[]> {
  const csv = (await download(game, 'Save CSV')).toString();
  const [headings, ...rows] = csv
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  return rows
    .map((row) => Object.fromEntries(headings.map((heading, at) => [heading, row[at]])))
    .toSorted((a, b) => a.date.localeCompare(b.date));
}
