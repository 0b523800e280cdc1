// Playwright cannot drive a stock WebKit, so this speaks the few WebDriver commands that we need.

import { spawn } from 'node:child_process';
import { expect } from '@playwright/test';
import { freePort } from '../support/processes.mjs';

export async function startWebKit({ driver, browser }) {
  const port = await freePort();
  const child = spawn(
    'xvfb-run',
    ['-a', 'dbus-run-session', driver, '--host=127.0.0.1', `--port=${port}`],
    {
      env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
      detached: true,
      stdio: 'ignore',
    },
  );
  let base = `http://127.0.0.1:${port}`;
  async function send(path, body?) {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const { value } = await (await fetch(`${base}/${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const stop = () => process.kill(-Number(child.pid));
  try {
    await expect(() => send('status')).toPass({ timeout: 60_000 });
    const options = { binary: browser, args: ['--automation'] };
    const { sessionId } = await send('session', {
      capabilities: {
        alwaysMatch: { 'webkitgtk:browserOptions': options, timeouts: { implicit: 15_000 } },
      },
    });
    base += `/session/${sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const find = (value) => send('element', { using: 'css selector', value });
  return {
    stop,
    find,
    visit: (url) => send('url', { url }),
    reload: () => send('refresh', {}),
    async click(selector) {
      const script = 'return arguments[0].getBoundingClientRect().toJSON()';
      let box;
      await expect(async () => {
        box = await send('execute/sync', { script, args: [await find(selector)] });
        expect(box.width).toBeGreaterThan(0);
      }).toPass({ timeout: 15_000 });
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
      const actions = [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      await send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    type: async (selector, text) =>
      send(`element/${Object.values(await find(selector)).join()}/value`, { text }),
    evaluate: (read) => send('execute/sync', { script: `return (${read})()`, args: [] }),
  };
}
