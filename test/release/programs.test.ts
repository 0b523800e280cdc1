import { describe, expect, test } from 'vitest';
import { addressOf, startSurefoot, surefoot } from '../support/cli.ts';
import { PROJECT, readFixture, VERSIONS } from './fixtures.ts';
import { kept } from './kept.ts';
import { type Call, runCalls, runConsumer } from './run.ts';

describe.each(VERSIONS)('what was written against %s', (version) => {
  const commands = readFixture(version, 'commands.json');

  test('a program compiles, and gets the same answers', () => {
    const before = readFixture(version, 'library.json');
    const now = runConsumer(PROJECT, version);
    expect(now.exports).toEqual(expect.arrayContaining(before.exports));
    for (const [name, answer] of Object.entries(before.answers)) {
      expect.soft(now.answers[name], name).toEqual(kept(answer));
    }
  });

  test.each(Object.entries<Call[]>(commands.scripts))('a script: %s', (_name, calls) => {
    for (const [at, now] of runCalls(PROJECT, version, calls).entries()) {
      expect.soft(now, now.command).toEqual(kept(calls[at]));
    }
  });

  test.each<string>(commands.servers)('surefoot %s serves the page', async (command) => {
    const address = await addressOf(startSurefoot(command.split(' ')));
    expect(address.hostname).toBe('127.0.0.1');
    expect(await (await fetch(address)).text()).toContain('<title>Surefoot');
  });
});

test.each(['--version', '-V'])('%s prints the version alone', async (flag) => {
  expect(await surefoot([flag])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\S*\n$/),
  });
});
