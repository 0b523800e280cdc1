import { chromium, expect } from '@playwright/test';
import { onTestFinished, vi } from 'vitest';
import { GamePage } from '../../browser/game-page.ts';
import { readStored } from '../../browser/stored-data.ts';
import { CHROMIUM_FLAGS, chromiumPath } from '../../support/browsers.mjs';
import { addressOf, startSurefoot } from '../../support/cli.ts';
import { commandOf } from '../run.ts';
import type { Hands } from './player.ts';
import { RELEASE } from './release.ts';

/** The release's page, in a browser that has never seen it. */
export async function openRelease(): Promise<GamePage> {
  const server = startSurefoot(['--port', '0', '--no-open'], { command: commandOf(RELEASE) });
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
  onTestFinished(() => browser.close());
  const context = await browser.newContext({
    baseURL: (await addressOf(server)).href,
    locale: 'en-US',
    timezoneId: 'UTC',
    serviceWorkers: 'block',
    hasTouch: true,
  });
  return new GamePage(await context.newPage());
}

export function pageHands(game: GamePage): Hands {
  const { page } = game;
  return {
    async move(kind, cell) {
      await page.clock.fastForward(500);
      if (kind === 'undo') await game.press('z');
      else await (kind === 'open' ? game.open(cell) : game.flag(cell));
    },
    async setup() {
      await expect(game.grid).not.toHaveAttribute('data-status', 'ready');
      const { layout, ...setup } = await vi.waitUntil(async () => {
        const id = await page.evaluate(() => sessionStorage.getItem('surefoot.game'));
        return (await readStored(page)).stores.setups?.rows.find(({ key }) => key === id)?.value;
      }, 15_000);
      return {
        ...setup,
        layout: layout && { ...layout, isMine: Uint8Array.from(layout.isMine.$bytes) },
      };
    },
    settle: (shows) => vi.waitFor(async () => expect(await game.shows()).toBe(shows), 15_000),
  };
}

/** The cell that a daily or a shared board marks as its start. */
export async function markedStart({ page }: GamePage): Promise<string> {
  return (await page.getByRole('gridcell', { name: /start here/ }).getAttribute('data-cell')) ?? '';
}
