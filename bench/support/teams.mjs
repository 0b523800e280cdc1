// Four players who play co-op games of Expert, one after another, or send the same moves to a relay.

import { randomBytes } from 'node:crypto';
import { connect } from './line.mjs';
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
  senders = [];
  /** The first thing that went wrong. */
  fault;
  games = 0;
  #firstStop;
  #round = 1;
  #isOver = false;

  /**
   * @param {string} name
   * @param {number} phase From 0 to 1: how much of the first game is played, so that rooms are out of step.
   * @param {boolean} isRelay
   * @param {(milliseconds: number) => void} onArrival Told of each move that reaches another player.
   */
  constructor(name, phase, isRelay, onArrival) {
    this.#firstStop = 1 + phase * CELLS;
    Object.assign(this, { name, isRelay, onArrival });
    this.#prepare();
  }

  /** @param {string[]} addresses The players take these in turn. */
  async join(addresses) {
    let room = { mode: 'co-op', settings: this.#settings };
    for (let player = 0; player < TEAM_SIZE; player++) {
      let onView;
      const send = await connect(
        addresses[player % addresses.length],
        { room: this.name },
        (reply) => {
          if (reply.view) onView(reply.view.id);
          this.#hear(player, reply);
        },
      );
      this.senders.push(send);
      if (this.isRelay) continue;
      send({ type: 'hello', room, token: newKey(), run: newKey(), name: `Player ${player}` });
      room = await new Promise((resolve) => (onView = resolve));
    }
  }

  /** Opens the next safe cell that is covered, or flags the next mine. */
  move(player) {
    if (this.#isOver && player === 0) return this.#beginNext();
    if (player === 0 && this.#step > this.#firstStop) {
      this.#firstStop = Infinity;
      return this.#send(0, { kind: 'finish', round: 1 });
    }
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
    return !this.fault && this.heard.every(hasAll) && isOneOrder;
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
    if ('cell' in command) {
      this.#before[player][number] = this.#lastMoves[player];
      this.#lastMoves[player] = number;
    }
    this.senders[player]({
      type: 'command',
      number,
      command,
      ...(this.isRelay && { by: player + 1 }),
    });
  }

  #hear(player, { type, code, view, by, number, move, command }) {
    if (type === 'refused') this.fault ??= `the server refused with "${code}"`;
    // The end of a game can be told again after the next has been asked for.
    if (view && player === 0) this.#isOver = view.phase === 'over' && view.round > this.games;
    if (view?.phase === 'playing' && player === 0 && view.round !== this.#round)
      [this.#round, this.#step] = [view.round, 1];
    if (number === undefined || (command && !('cell' in command))) return;
    const [heard, sender] = [this.heard[player], by - 1];
    if (sender !== player) this.onArrival(performance.now() - this.sentAt[sender][number]);
    if (heard.last[sender] !== this.#before[sender][number])
      this.fault ??= 'a move was lost or reordered';
    heard.last[sender] = number;
    heard.order = (Math.imul(heard.order, 31) + TEAM_SIZE * number + sender) | 0;
    const changes = (player === 0 && move?.changes) || [];
    for (let at = 0; at < changes.length; at += 2) this.#isOpen[changes[at]] = 1;
  }
}
