import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { deal, hint, parsePosition } from '../../dist/node/index.js';
import { Presence } from '../../src/server/presence.ts';
import { newKey, newRoom, Player, serve } from './player.ts';

const logOf = (server, id) => join(server.env.SUREFOOT_DATA, 'rooms', `${id}.jsonl`);

function safeCell({ tiles, view }) {
  const { width, height, mines } = view.settings.level;
  const rows = tiles.join('').match(new RegExp(`.{${width}}`, 'g'));
  const { x, y } = hint(parsePosition(`${width}x${height}/${mines}\n${rows.join('\n')}`)).cell;
  return y * width + x;
}

async function clear(player) {
  while (player.tiles.includes('#')) await player.settle('open', { cell: safeCell(player) });
}

describe('the traffic', () => {
  const level = { width: 9, height: 9, mines: 10 };

  /** The seed and the layout as the server stored them, and every field that may come before the end. */
  function expectNoSecrets(server, player, before) {
    const events = readFileSync(logOf(server, player.view.id), 'utf8')
      .trim()
      .split('\n')
      .map(JSON.parse);
    const secrets = events.flatMap(({ seed, mines, context }) =>
      [seed, mines, context?.seed].filter(Boolean),
    );
    expect(secrets.length).toBeGreaterThanOrEqual(2);
    expect(secrets.filter((secret) => before.includes(secret))).toEqual([]);
    const fields = new Set(Array.from(before.matchAll(/"(\w+)":/g), ([, name]) => name));
    const allowed = `sid type isFormer view id mode settings level width height mines rule lives you host players
      colour name points presence standing opened hits timeMs round phase elapsedMs tiles flags status settled
      by run number move kind cell changes`;
    expect([...fields].filter((name) => !allowed.split(/\s+/).includes(name))).toEqual([]);
    return events;
  }

  test('holds no seed and no layout until a co-op game ends, even when a mine is hit', async () => {
    const server = await serve();
    const host = await Player.join(server, newRoom('co-op', { level, rule: 'no-guess' }));
    const guest = await Player.join(server, host.view.id);
    await host.settle('open', { cell: 40 });
    const [{ seed }] = readFileSync(logOf(server, host.view.id), 'utf8')
      .split('\n', 1)
      .map(JSON.parse);
    const { isMine } = deal({ level, rule: 'no-guess', seed }).layout;
    await guest.settle('open', { cell: isMine.indexOf(1) });
    const before = guest.traffic.join('\n');
    expectNoSecrets(server, guest, before);
    expect(guest.tiles.filter((tile) => /[X*F!]/.test(tile))).toEqual(['X']);
    await guest.settle('finish');
    await host.settle('finish');
    await guest.until(() => guest.traffic.join().includes(seed));
  });

  test('tells a racer and a watcher nothing of the cells of another racer', async () => {
    const server = await serve();
    const host = await Player.join(server, newRoom('race', { level }));
    const guest = await Player.join(server, host.view.id);
    await host.settle('start');
    await guest.until(() => guest.view.phase === 'playing');
    const opening = guest.tiles.join('');
    const watcher = await Player.join(server, host.view.id);
    host.socket.send({ type: 'pointer', x: 1, y: 1 });
    await host.until(() => host.view.phase === 'playing');
    await clear(host);
    for (const other of [guest, watcher]) {
      await other.until(() => other.moves.at(-1)?.standing.timeMs);
      expectNoSecrets(server, other, other.traffic.join('\n'));
      expect(other.traffic.join()).not.toMatch(/"(cell|changes|pointer)"/);
      expect(other.tiles.join('')).toBe(opening);
    }
  });
});

test('after kill -9 the players come back by themselves, with every move in its order', async () => {
  const server = await serve();
  const host = await Player.join(server, newRoom('co-op'), { name: 'Ann' });
  const guest = await Player.join(server, host.view.id);
  await host.settle('open', { cell: 136 });
  const cells = [...host.tiles.keys()].filter((cell) => host.tiles[cell] === '#').slice(0, 12);
  const expected = host.tiles.map((tile, cell) => (cells.slice(1).includes(cell) ? 'F' : tile));
  for (const cell of cells.slice(0, 6)) guest.send('flag', { cell });
  await server.kill();
  appendFileSync(logOf(server, host.view.id), '{"type":"comm');
  for (const cell of cells.slice(6)) guest.send('flag', { cell });
  guest.send('unflag', { cell: cells[0] });
  await server.start();
  await guest.settle();
  await host.until(() => host.tiles.join() === expected.join());
  expect(host.view).toMatchObject({ you: 1, host: 1, players: [{ name: 'Ann' }, { id: 2 }] });
  await server.kill();
  await server.start();
  expect((await Player.join(server, host.view.id)).tiles).toEqual(expected);
});

test('a player who was away when a game ended gets it on coming back, in a new tab too', async () => {
  const server = await serve();
  const host = await Player.join(server, newRoom('co-op'));
  const guest = await Player.join(server, host.view.id);
  const twin = await Player.join(server, host.view.id, { formerToken: guest.token });
  guest.go();
  await host.settle('open', { cell: 136 });
  await host.settle('finish');
  await host.settle('again');
  await host.until(() => host.view.players[1].presence === 'away');
  const back = await Player.join(server, host.view.id, { formerToken: guest.token });
  expect([twin.view.you, back.view.you, back.replies[0].type]).toEqual([3, 2, 'finished']);
});

test('a host who stays away is stood in for, and is the host again on coming back', () => {
  const [presence, seated] = [new Presence(0), [{ id: 1 }, { id: 2 }]];
  const hostAt = (now, players) => {
    presence.note('server', players, now);
    return presence.host(seated, now);
  };
  expect([
    hostAt(0, [1, 2]),
    hostAt(5000, [2]),
    hostAt(15_000, [2]),
    hostAt(15_001, [2]),
    hostAt(20_000, [1, 2]),
  ]).toEqual([1, 1, 1, 2, 1]);
  expect(presence.present(35_000).size).toBe(0);
});

test('a slow deal holds up no other room, and its refusal says what would work', async () => {
  const server = await serve();
  const slow = await Player.join(
    server,
    newRoom('co-op', { level: { width: 30, height: 16, mines: 400 }, rule: 'no-guess' }),
  );
  const other = await Player.join(server, newRoom('co-op'));
  slow.send('open', { cell: 255 });
  await slow.until(() => slow.view.phase === 'dealing');
  await other.settle('open', { cell: 0 });
  expect(slow.view.phase).toBe('dealing');
  await slow.settle();
  await slow.until(() => slow.view.phase === 'lobby');
  expect(slow.view.problem).toMatchObject({
    code: 'no-guess-refused',
    details: { workable: expect.any(Number) },
  });
});

describe('bad input', () => {
  test('a room that is full, ended or unknown says which', async () => {
    const server = await serve();
    const host = await Player.join(server, newRoom('co-op'));
    const { id } = host.view;
    const guests = await Promise.all(Array.from({ length: 7 }, () => Player.join(server, id)));
    expect(await new Player(server, id).refusal()).toMatchObject({ code: 'full', limit: 8 });
    for (const wrong of [newKey(), '../settings', '']) {
      expect(await new Player(server, wrong).refusal()).toMatchObject({ code: 'unknown' });
    }
    await Promise.all([host, ...guests].map((player) => player.settle('leave')));
    expect(await new Player(server, id).refusal()).toMatchObject({ code: 'ended' });
  });

  test('limits on rooms and boards are stated, and nothing is stored past them', async () => {
    const server = await serve('--rooms-per-address', '2', '--trust-proxy');
    const refusalOf = (settings) => new Player(server, newRoom('co-op', settings)).refusal();
    expect(await refusalOf({ level: { width: 101, height: 5, mines: 1 } })).toMatchObject({
      code: 'too-large',
      limit: 100,
    });
    expect(await refusalOf({ level: { width: 2, height: 2, mines: 4 } })).toMatchObject({
      problem: { code: 'bad-mine-count' },
    });
    expect(await refusalOf({ lives: 0 })).toMatchObject({ code: 'bad-message' });
    for (const mode of ['co-op', 'race']) await Player.join(server, newRoom(mode));
    expect(await refusalOf({})).toMatchObject({ code: 'too-many-rooms', limit: 2 });
    await Player.join(
      server,
      newRoom('race'),
      {},
      { extraHeaders: { 'X-Forwarded-For': '192.0.2.1' } },
    );
    expect(readdirSync(join(server.env.SUREFOOT_DATA, 'rooms'))).toHaveLength(3);
  });

  test('no message can claim to be from the host, and a name is kept as plain text', async () => {
    const server = await serve();
    const host = await Player.join(server, newRoom('race'));
    const guest = await Player.join(server, host.view.id, { name: ' <b>\u202eBo\x1b</b> ' });
    const claims = { by: 1, context: { isHost: true, present: [1, 2], seed: 'mine' } };
    guest.socket.send({
      type: 'command',
      number: 1,
      ...claims,
      command: { kind: 'start', round: 1, ...claims },
    });
    expect(await guest.refusal()).toMatchObject({ code: 'not-host' });
    expect(guest.view).toMatchObject({ phase: 'lobby', players: [{}, { name: '<b>Bo</b>' }] });
    expect(guest.traffic.join()).not.toContain(host.token);
  });

  test('nonsense, a flood and a huge message are refused, and the room plays on', async () => {
    const server = await serve();
    const host = await Player.join(server, newRoom('co-op'));
    const [rude, large] = await Promise.all([1, 2].map(() => Player.join(server, host.view.id)));
    const nonsense = [
      null,
      'open',
      { type: 'command', number: 1, command: { kind: 'open', round: 1, cell: -1 } },
    ];
    for (const message of nonsense) rude.socket.send(message);
    await rude.until(() => rude.refusals.length === 3);
    expect(rude.refusals.map(({ cause }) => cause)).toEqual(['type', 'type', 'command.cell']);
    for (let sent = 0; sent < 2000; sent++) rude.socket.send({ type: 'pointer', x: 1, y: 1 });
    await rude.until(() => !rude.socket.connected);
    expect(rude.refusals.at(-1)).toMatchObject({ code: 'too-fast', limit: 50 });
    const closed = new Promise((resolve) =>
      large.socket.once('disconnect', (_, { context }) => resolve(context.code)),
    );
    large.socket.send({ type: 'pointer', x: 1, y: 1, more: 'x'.repeat(9000) });
    expect(await closed).toBe(1009);
    await host.settle('open', { cell: 99_999 });
    await host.settle('open', { cell: 0 });
    expect(host.tiles[0]).toBe('0');
  });

  test('a page from another origin cannot connect', async () => {
    const server = await serve();
    const from = (Origin) => new Player(server, newRoom('co-op'), {}, { extraHeaders: { Origin } });
    const [own, other] = [from(server.address.slice(0, -1)), from('https://example.org')];
    await new Promise((resolve) => other.socket.once('connect_error', resolve));
    await own.until(() => own.isJoined);
    expect(other.replies).toEqual([]);
  });
});
