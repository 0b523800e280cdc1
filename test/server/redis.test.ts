import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder, surefoot } from '../support/cli.ts';
import { freePort, hasRedis, startRedis } from '../support/processes.mjs';
import { newRoom, Player, serve } from './player.ts';

if (!hasRedis && process.env.CI)
  throw new Error('redis-server is missing, and CI may not skip its tests');
if (!hasRedis)
  process.stderr.write('Skipped the tests of rooms in Redis: redis-server is not installed.\n');

async function twoServers(appendOnly?) {
  const redis = await startRedis(scratchFolder(), appendOnly);
  onTestFinished(() => redis.kill());
  const servers = await Promise.all(
    [1, 2].map(() => serve('--redis', `redis://127.0.0.1:${redis.port}`)),
  );
  return [redis, ...servers];
}

describe.skipIf(!hasRedis)('with Redis', () => {
  test('players on two servers see one order, and lose nothing when a server and Redis are killed', async () => {
    const [redis, first, second] = await twoServers();
    const host = await Player.join(first, newRoom('co-op', { rule: 'no-guess' }));
    const guest = await Player.join(second, host.view.id);
    const both = [host, guest];
    await host.until(() => host.view.players[1]?.presence === 'here');
    await guest.settle('open', { cell: 136 });
    await host.until(() => host.view.phase === 'playing');
    const covered = [...host.tiles.keys()].filter((cell) => host.tiles[cell] === '#');
    const flagged = [];
    /** Each flags one cell of its own, and flags and clears another, which only works in order. */
    const playSome = () => {
      for (const player of [...both, ...both, ...both]) {
        const [kept, cleared] = covered.splice(0, 2);
        flagged.push(kept);
        for (const [kind, cell] of [
          ['flag', cleared],
          ['flag', kept],
          ['unflag', cleared],
        ])
          player.send(kind, { cell });
      }
    };
    const expectLevel = async () => {
      await Promise.all(both.map((player) => player.settle()));
      for (const player of both) {
        const flags = () => [...player.tiles.keys()].filter((cell) => player.tiles[cell] === 'F');
        await player.until(() => flags().join() === flagged.join());
      }
    };

    playSome();
    await expectLevel();
    expect(guest.moves).toEqual(host.moves);
    guest.socket.send({ type: 'look', x: 2, y: 3 });
    await host.until(() => host.replies.some(({ type, by }) => type === 'look' && by === 2));

    playSome();
    await second.kill();
    playSome();
    await second.start();
    await expectLevel();

    playSome();
    await redis.kill();
    playSome();
    expect(await host.refusal()).toMatchObject({ code: 'cannot-store' });
    await redis.start();
    await expectLevel();
    expect(first.output).toContain('could not be stored');
  });

  test('a race is dealt and started once, though both servers try', async () => {
    const [, first, second] = await twoServers();
    const host = await Player.join(first, newRoom('race'));
    const guest = await Player.join(second, host.view.id);
    await host.until(() => host.view.players[1]?.presence === 'here');
    await host.settle('start');
    for (const player of [host, guest]) await player.until(() => player.view.phase === 'playing');
    expect(guest.tiles).toEqual(host.tiles);
  });

  test('a Redis that keeps nothing is warned of, and its lost rooms are unknown', async () => {
    const [redis, server] = await twoServers('no');
    expect(server.output).toContain('--appendonly yes');
    const host = await Player.join(server, newRoom('co-op'));
    await redis.kill();
    await redis.start();
    await host.until(() => host.refusals.at(-1)?.code === 'unknown');
  });
});

test('an address that is wrong, or where no Redis answers, is refused without showing its password', async () => {
  const address = `redis://:hunter2@127.0.0.1:${await freePort()}`;
  const outcomes = await Promise.all(
    [address, 'http://:hunter2@127.0.0.1'].map((url) =>
      surefoot(['web', '--no-open', '--redis', url]),
    ),
  );
  expect(outcomes).toMatchObject([
    { status: 1, stderr: 'surefoot: cannot connect to Redis: connection refused\n' },
    { status: 2, stderr: 'surefoot: --redis takes an address such as redis://127.0.0.1:6379\n' },
  ]);
});
