import { expect, type Page } from '@playwright/test';
import { A, test } from './game-page.ts';

declare global {
  interface Window {
    heard: { contexts: AudioContext[]; notes: number; noises: number; files: HTMLMediaElement[] };
  }
}

/** The real audio graph runs. This only watches what is put into it. */
test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => {
    const heard: Window['heard'] = { contexts: [], notes: 0, noises: 0, files: [] };
    window.heard = heard;
    const watch = <Made extends object>(
      type: new (...parts: never[]) => Made,
      note: (made: Made) => unknown,
    ) =>
      new Proxy(type, {
        construct(target, parts: never[]) {
          const made = new target(...parts);
          note(made);
          return made;
        },
      });
    Object.assign(window, {
      AudioContext: watch(AudioContext, (context) => heard.contexts.push(context)),
      OscillatorNode: watch(OscillatorNode, () => heard.notes++),
      AudioBufferSourceNode: watch(AudioBufferSourceNode, () => heard.noises++),
      Audio: watch(Audio, (element) => heard.files.push(element)),
    });
  });
});

const notes = (page: Page) => page.evaluate(() => window.heard.notes);

async function expectAudio(page: Page, ...states: AudioContextState[]) {
  await expect
    .poll(() => page.evaluate(() => window.heard.contexts.map(({ state }) => state)))
    .toEqual(states);
}

/** A second of silence. */
function waveFile(): Buffer {
  const rate = 8000;
  const file = Buffer.alloc(44 + rate, 128);
  file.write('RIFF....WAVEfmt ....................data');
  const fields = { 4: 36 + rate, 16: 16, 20: 0x1_0001, 24: rate, 28: rate, 32: 0x8_0001, 40: rate };
  for (const [offset, value] of Object.entries(fields)) file.writeUInt32LE(value, +offset);
  return file;
}

test('the game is silent until Sound is on, and then ticks and explodes', async ({
  game,
  page,
}) => {
  await game.stopTime();
  await game.visit(A);
  await game.open('C3');
  await expectAudio(page);
  await game.choose('options', 'Sound');
  await expectAudio(page, 'running');
  const before = await notes(page);
  await page.clock.runFor(1000);
  expect(await notes(page)).toBeGreaterThan(before);
  expect(await page.evaluate(() => window.heard.noises)).toBe(0);
  await game.open('A1');
  expect(await page.evaluate(() => window.heard.noises)).toBe(1);
});

test('music is remembered, and stops when hidden or switched off', async ({ game, page }) => {
  const setHidden = (value: boolean) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await game.visit();
  await game.choose('options', 'Music');
  await page.reload();
  await game.flag('A1');
  await expect.poll(() => notes(page)).toBeGreaterThan(0);
  await setHidden(true);
  await expectAudio(page, 'suspended');
  await setHidden(false);
  await expectAudio(page, 'running');
  await game.choose('options', 'Music');
  await expectAudio(page, 'suspended');
});

test('the two volumes are separate and remembered', async ({ game, page }) => {
  await game.visit();
  await game.choose('options', 'Settings…');
  await page.getByRole('slider', { name: 'Music volume' }).fill('25');
  await page.reload();
  await game.choose('options', 'Settings…');
  await expect(page.getByRole('slider', { name: 'Music volume' })).toHaveValue('25');
  await expect(page.getByRole('slider', { name: 'Sound volume' })).toHaveValue('70');
});

test('the player’s own music plays, and a file that is no audio is refused', async ({
  game,
  page,
}) => {
  const pick = async (name: string, buffer: Buffer) => {
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Choose a file…' }).click();
    await (await choosing).setFiles({ name, mimeType: 'audio/wav', buffer });
  };
  const playing = () => page.evaluate(() => window.heard.files.some((file) => !file.paused));
  await game.visit();
  await game.choose('options', 'Settings…');
  await pick('notes.wav', Buffer.from('not audio'));
  const problem = game.dialog.getByRole('group', { name: 'Sound and music' }).getByRole('alert');
  await expect(problem).toContainText('notes.wav is not audio');
  await pick('song.wav', waveFile());
  await expect.poll(playing).toBe(true);
  await page.getByRole('button', { name: 'Use built-in' }).click();
  await expect.poll(playing).toBe(false);
  await expect.poll(() => notes(page)).toBeGreaterThan(0);
});
