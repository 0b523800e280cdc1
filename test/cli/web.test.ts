import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addressOf, scratchFolder, startSurefoot, surefoot } from '../support/cli.ts';

const serve = (): Promise<URL> => addressOf(startSurefoot(['web', '--port', '0', '--no-open']));

/** Unlike `fetch`, this sends `..` as it is written. */
async function statusOf(address: URL, path: string): Promise<number | undefined> {
  const [response] = (await once(get(address, { path }), 'response')) as [IncomingMessage];
  return response.resume().statusCode;
}

test('serves the page on loopback, whatever the query', async () => {
  const address = await serve();
  expect(address.hostname).toBe('127.0.0.1');
  const page = await fetch(new URL('?board=*../...', address));
  expect(page.headers.get('content-type')).toContain('text/html');
  expect(await page.text()).toContain('<script type="module"');
});

test('lets a browser keep hashed assets, but not the page', async () => {
  const address = await serve();
  const page = await fetch(address);
  expect(page.headers.get('cache-control')).toBe('no-cache');
  const [script] = /assets\/[^"]+\.js/.exec(await page.text()) ?? [];
  const { headers } = await fetch(`${address.href}${script}`, { method: 'HEAD' });
  expect(headers.get('content-type')).toContain('javascript');
  expect(headers.get('cache-control')).toContain('immutable');
});

test('gives out nothing but the built page', async () => {
  const address = await serve();
  const paths = [
    '/package.json',
    '/../../package.json',
    '/%2e%2e/node/index.js',
    '/..%2fnode%2findex.js',
    '/..\\node\\index.js',
    '/assets/',
    '/%00',
    '/%',
  ];
  const statuses = await Promise.all(paths.map((path) => statusOf(address, path)));
  expect(statuses).toEqual(paths.map(() => 404));
  expect((await fetch(address, { method: 'POST' })).status).toBe(405);
});

test('survives a backward range', async () => {
  const response = await fetch(await serve(), { headers: { Range: 'bytes=9-2' } });
  expect(response.status).toBe(200);
});

test('is the default command, and moves on from a taken default port', async () => {
  const first = await addressOf(startSurefoot(['--no-open']));
  const second = await addressOf(startSurefoot(['--no-open']));
  expect(second.port).not.toBe(first.port);
  expect(await statusOf(second, '/')).toBe(200);
});

test('refuses a taken port that was asked for', async () => {
  const { port } = await serve();
  expect(await surefoot(['--port', port, '--no-open'])).toEqual({
    status: 1,
    stdout: '',
    stderr: `surefoot: cannot listen on port ${port} of 127.0.0.1: address already in use\n`,
  });
});

test('goes on serving when no browser can be opened', async () => {
  const address = await addressOf(
    startSurefoot(['--port', '0'], { env: { PATH: scratchFolder() } }),
  );
  expect(await statusOf(address, '/')).toBe(200);
});

test.skipIf(process.platform === 'win32')('hands its address to the browser', async () => {
  const folder = scratchFolder();
  const log = join(folder, 'opened');
  for (const opener of ['open', 'xdg-open']) {
    writeFileSync(join(folder, opener), `#!/bin/sh\necho "$1" > '${log}'\n`, { mode: 0o755 });
  }
  const address = await addressOf(startSurefoot(['--port', '0'], { env: { PATH: folder } }));
  await expect
    .poll(() => existsSync(log) && readFileSync(log, 'utf8'), { timeout: 60_000 })
    .toBe(`${address.href}\n`);
});
