// What each release stored, and every link that it made, opens whole. See test/release/README.md.

import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { expect } from '@playwright/test';
import { fixturePath, PROJECT, readFixture, VERSIONS } from '../release/fixtures.ts';
import { test } from './game-page.ts';
import { CHOSEN, importBackup, press, readHistory } from './release-page.ts';
import { writeStored } from './stored-data.ts';

test.use({ timezoneId: 'UTC', hasTouch: true });

/** A game that the release misjudged keeps only its place, and must now have the outcome it had. */
async function expectHistory(game, ended) {
  const rows = await readHistory(game);
  // The release also gave an imported replay a rule, which its file does not state.
  const expected = ended.map(({ csv, misjudged, status }) =>
    misjudged
      ? { level: csv.level, rule: csv.rule, outcome: status }
      : { ...csv, ...(csv.kind === 'imported' && { rule: '' }) },
  );
  expect(rows).toMatchObject(expected);
}

async function finish(game, { shows, toOpen, cleared }) {
  await game.expectShows(shows);
  await game.open(...toOpen);
  await game.expectShows(cleared);
}

async function finishEach(game, unfinished) {
  const left = new Map(unfinished.map((played) => [played.shows, played]));
  while (left.size > 0) {
    await game.showHistory('Games');
    await game.dialog.getByRole('button', { name: 'Resume' }).first().click();
    await expect(game.dialog).toBeHidden();
    if (await game.page.locator('main .cover').isVisible()) await game.press('p');
    const shows = await game.shows();
    await finish(game, left.get(shows));
    left.delete(shows);
  }
}

async function expectSettings(game) {
  const { page, dialog } = game;
  await expect(page.locator('html')).toHaveAttribute('data-look', 'dark');
  await expect(page.getByRole('switch')).toBeChecked();
  await game.choose('options', 'Settings…');
  for (const [name, checked] of Object.entries(CHOSEN.switches)) {
    await expect(dialog.getByRole('checkbox', { name, exact: true })).toBeChecked({ checked });
  }
  for (const [name, value] of Object.entries(CHOSEN.sliders)) {
    await expect(dialog.getByRole('slider', { name })).toHaveValue(value);
  }
  await game.press('Escape');
  await game.choose('coach', 'Lessons…');
  await expect(dialog.getByRole('button', { name: /1-1/ })).toContainText('1 of 5 right');
  await game.press('Escape');
}

for (const version of VERSIONS) {
  test.describe(version, () => {
    test('a browser’s games, settings, lessons and handover open whole', async ({ game, page }) => {
      const { now, ended, unfinished } = readFixture(version, 'page-games.json');
      const stored = readFixture(version, 'page.json');
      await page.clock.install({ time: now });
      await writeStored(page, stored);
      await page.evaluate((values) => Object.assign(sessionStorage, values), stored.sessionStorage);
      await game.visit();
      await expect(game.message).toHaveText('Paused');
      await expectHistory(game, ended);
      await expectSettings(game);
      await game.press('p');
      await finish(game, unfinished.at(-1));
      await finishEach(game, unfinished.slice(0, -1));

      await game.choose('game', 'Daily Boards…');
      await expect(game.dialog).toContainText('Streak 1');
      await game.press('Escape');
      await game.showHistory('Records');
      const rowOf = (level) => game.dialog.getByRole('row', { name: level }).first();
      await expect(rowOf('4×4')).toContainText(`${ended[0].csv.seconds} s`);
      await expect(rowOf('4×3')).toContainText('0 of 1');
      await game.press('Escape');
      await game.choose('options', 'Settings…');
      await expect(game.dialog).toContainText('song.wav');
      await expect(game.notices).toBeEmpty();
    });

    test('its backup opens whole', async ({ game, page }) => {
      const { now, ended, unfinished } = readFixture(version, 'page-games.json');
      await page.clock.install({ time: now });
      await game.visit();
      await importBackup(game, fixturePath(version, 'backup.surefoot'));
      await expectHistory(game, ended);
      await expectSettings(game);
      await finishEach(game, unfinished);
    });

    test('its terminal’s folder exports whole', async ({ game }, { outputDir }) => {
      const { ended, unfinished } = readFixture(version, 'terminal-games.json');
      const [SUREFOOT_DATA, backup] = [`${outputDir}/data`, `${outputDir}/terminal.surefoot`];
      cpSync(fixturePath(version, 'terminal'), SUREFOOT_DATA, { recursive: true });
      const command = [`${PROJECT}/dist/node/cli/main.js`, 'backup', 'export', backup];
      spawnSync(process.execPath, command, { env: { SUREFOOT_DATA } });
      await game.visit();
      await importBackup(game, backup);
      await expectHistory(game, ended);
      await finishEach(game, unfinished);
    });

    test('its links give the same boards', async ({ game, page }) => {
      const { day, boards, graded, challenge, position } = readFixture(version, 'links.json');
      await page.clock.install({ time: `${day}T12:00:00Z` });
      const follow = async (link) => {
        await page.goto('about:blank');
        await game.visit(link);
      };
      for (const { link, marked, open, shows } of boards) {
        await follow(link);
        if (link === '#daily') await press(game, 'Play');
        if (marked) await expect(game.cell(open[0])).toHaveAccessibleName(/start here/);
        await game.open(...open);
        await game.expectShows(shows);
      }
      await follow(graded.link);
      await expect(page.locator('.status-line')).toContainText(graded.grade);
      await follow(challenge.link);
      await game.open(...challenge.open);
      await expect(page.locator('.race')).toContainText(challenge.ghost);
      await follow(position.link);
      await page.getByText('Paste, Copy or Share').click();
      await expect(page.getByLabel('As text')).toHaveValue(position.text);
    });
  });
}
