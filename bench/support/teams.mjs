// Four players who play co-op games of Expert, one after another, or send the same moves to a relay.

import { randomBytes } from 'node:crypto';
import { io } from 'socket.io-client';
import { loadBuilt } from './load.mjs';

/** @type {typeof import('../../src/index.ts')} */
const { deal, parseLevel } = await loadBuilt('index.js');

export const TEAM_SIZE = 4;

const LEVEL = parseLevel('expert');
const CENTRE = 8 * 30 + 15;
const CELLS = 30 * 16;
/** It shares no factor with the number of cells, so its multiples visit them all. */
const STRIDE = 187;

const newKey = () => randomBytes(12).toString('hex');

export class Team {
  /** For each player: when each move was sent, by its number. */
  sentAt = Array.from({ length: TEAM_SIZE }, () => [0]);
  /** For each player: the number of the last move heard from each, and a hash of the order of all. */
  heard = Array.from({ length: TEAM_SIZE }, () => ({ last: Array(TEAM_SIZE).fill(0), order: 0 }));
  sockets = [];
  faults = 0;
  games = 0;
  #round = 1;
  #isOver = false;

  /**
   * @param {string} name
   * @param {boolean} isRelay
   * @param {(milliseconds: number) => void} onArrival Told of each move that reaches another player.
   */
  constructor(name, isRelay, onArrival) {
    Object.assign(this, { name, isRelay, onArrival });
    this.#prepare();
  }

  /** @param {string[]} addresses The players take these in turn. */
  async join(addresses) {
    let room = { mode: 'co-op', settings: this.#settings };
    for (let player = 0; player < TEAM_SIZE; player++) {
      const options = {
        path: '/rooms/socket',
        transports: ['websocket'],
        forceNew: true,
        auth: { room: this.name },
      };
      const socket = io(addresses[player % addresses.length], options);
      this.sockets.push(socket);
      await new Promise((resolve) => socket.once('connect', resolve));
      socket.on('message', (reply) => this.#hear(player, reply));
      if (this.isRelay) continue;
      socket.send({
        type: 'hello',
        room,
        token: newKey(),
        run: newKey(),
        name: `Player ${player}`,
      });
      room = await new Promise((resolve) =>
        socket.on('message', ({ view }) => view && resolve(view.id)),
      );
    }
  }

  /** Opens the next safe cell that is covered, or flags the next mine. */
  move(player) {
    if (this.#isOver && player === 0) return this.#beginNext();
    while (this.#step < CELLS - 1 && this.#isOpen[(CENTRE + STRIDE * this.#step) % CELLS])
      this.#step++;
    const cell = (CENTRE + STRIDE * this.#step++) % CELLS;
    this.#send(player, { kind: this.#isMine[cell] ? 'flag' : 'open', round: this.#round, cell });
  }

  /** Whether every player has heard every other's every move and, from a server, all in one order. */
  get isLevel() {
    const hasAll = ({ last }, player) =>
      last.every((number, other) => other === player || number === this.#lastMoves[other]);
    const isOneOrder =
      this.isRelay || this.heard.every(({ order }) => order === this.heard[0].order);
    return this.faults === 0 && this.heard.every(hasAll) && isOneOrder;
  }

  #lastMoves = Array(TEAM_SIZE).fill(0);
  /** For each player: the move before each, since a command that is no move takes a number too. */
  #before = Array.from({ length: TEAM_SIZE }, () => []);
  #settings;
  #isMine;
  #isOpen;
  #step = 0;

  #prepare() {
    this.#settings = {
      level: LEVEL,
      rule: 'opening',
      lives: 9,
      seed: `${this.name} ${this.games}`,
    };
    this.#isMine = deal(this.#settings).layout.isMine;
    this.#isOpen = new Uint8Array(CELLS);
    this.#step = 0;
  }

  #beginNext() {
    this.games++;
    this.#isOver = false;
    this.#prepare();
    this.#send(0, { kind: 'configure', settings: this.#settings });
    // The host opens the centre, on which the layout depends. The others' moves are late for it until then.
    this.#send(0, { kind: 'open', round: this.#round + 1, cell: CENTRE });
  }

  #send(player, command) {
    const number = this.sentAt[player].push(performance.now()) - 1;
    if (command.kind !== 'configure') {
      this.#before[player][number] = this.#lastMoves[player];
      this.#lastMoves[player] = number;
    }
    this.sockets[player].send({
      type: 'command',
      number,
      command,
      ...(this.isRelay && { by: player + 1 }),
    });
  }

  #hear(player, { type, view, by, number, move }) {
    if (type === 'refused') this.faults++;
    if (view && player === 0) this.#isOver = view.phase === 'over';
    if (view?.phase === 'playing' && player === 0 && view.round !== this.#round)
      [this.#round, this.#step] = [view.round, 1];
    if (number === undefined) return;
    const [heard, sender] = [this.heard[player], by - 1];
    if (sender !== player) this.onArrival(performance.now() - this.sentAt[sender][number]);
    if (heard.last[sender] !== this.#before[sender][number]) this.faults++;
    heard.last[sender] = number;
    heard.order = (Math.imul(heard.order, 31) + TEAM_SIZE * number + sender) | 0;
    const changes = (player === 0 && move?.changes) || [];
    for (let at = 0; at < changes.length; at += 2) this.#isOpen[changes[at]] = 1;
  }
}
