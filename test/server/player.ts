import { randomBytes } from 'node:crypto';
import { io } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';
import { Outbox } from '../../src/rooms/outbox.ts';
import { scratchFolder } from '../support/cli.ts';
import { startRoomsServer } from '../support/processes.mjs';

export const PATIENCE = { timeout: 60_000, interval: 10 };

export const newKey = () => randomBytes(12).toString('hex');

export function newRoom(mode, settings = {}) {
  return {
    mode,
    settings: {
      level: { width: 16, height: 16, mines: 40 },
      rule: 'opening',
      lives: 3,
      ...settings,
    },
  };
}

export async function serve(...flags) {
  const server = await startRoomsServer(scratchFolder(), flags);
  onTestFinished(() => server.kill());
  return server;
}

/** A program that plays in a room as the page does: it connects again, and sends again what is unsettled. */
export class Player {
  readonly replies = [];
  /** All that came down the line, as it came. */
  readonly traffic = [];
  readonly outbox = new Outbox();
  readonly socket;
  view;
  tiles = [];
  isJoined = false;

  constructor(server, room, { token = newKey(), name = '', ...more } = {}, options = {}) {
    const run = newKey();
    this.token = token;
    this.socket = io(server.address, {
      path: '/rooms/socket',
      transports: ['websocket'],
      forceNew: true,
      reconnectionDelay: 50,
      reconnectionDelayMax: 200,
      ...options,
    });
    this.socket.io.on('open', () =>
      this.socket.io.engine.on('data', (data) => this.traffic.push(data)),
    );
    this.socket.on('connect', () =>
      this.socket.send({ type: 'hello', room: this.view?.id ?? room, token, run, name, ...more }),
    );
    this.socket.on('disconnect', () => (this.isJoined = false));
    this.socket.on('message', (reply) => this.#hear(reply));
    const timer = setInterval(() => this.#keepUp(), 1000);
    onTestFinished(() => {
      clearInterval(timer);
      this.socket.disconnect();
    });
  }

  static async join(...args) {
    const player = new Player(...args);
    await player.until(() => player.isJoined);
    return player;
  }

  get refusals() {
    return this.replies.filter(({ type }) => type === 'refused');
  }

  get moves() {
    return this.replies.filter(({ type }) => type === 'moved');
  }

  until(condition) {
    return expect.poll(condition, PATIENCE).toBeTruthy();
  }

  send(kind, more = {}) {
    const request = this.outbox.add({ kind, round: this.view.round, ...more });
    if (this.isJoined) this.socket.send(request);
  }

  async settle(kind?, more?) {
    if (kind) this.send(kind, more);
    await this.until(() => this.isJoined && this.outbox.pending.length === 0);
  }

  async refusal() {
    await this.until(() => this.refusals.length > 0);
    return this.refusals.at(-1);
  }

  #hear(reply) {
    this.replies.push(reply);
    if (reply.type === 'view') {
      this.view = reply.view;
      this.tiles = reply.view.tiles.split('');
      this.outbox[this.isJoined ? 'settle' : 'resume'](reply.view.settled);
      this.isJoined = true;
    }
    if (reply.type !== 'moved') return;
    if (reply.by === this.view.you) this.outbox.settle(reply.number);
    const changes = reply.move?.changes ?? [];
    for (let at = 0; at < changes.length; at += 2)
      this.tiles[changes[at]] = '012345678#F?*X!'[changes[at + 1]];
  }

  #keepUp() {
    const isTurnedAway = this.refusals.some(({ code }) => code !== 'cannot-store');
    if (this.isJoined) for (const request of this.outbox.requests) this.socket.send(request);
    else if (!this.socket.active && this.view && !isTurnedAway && !this.hasGone)
      this.socket.connect();
  }

  go() {
    this.hasGone = true;
    this.socket.disconnect();
  }
}
