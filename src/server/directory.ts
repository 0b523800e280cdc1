import { randomBytes } from 'node:crypto';
import type { RoomMode } from '../formats/stored-game.ts';
import { randomSeed } from '../play/setup.ts';
import { isRoomId, type Settings } from '../rooms/requests.ts';
import { type Broadcast, LiveRoom } from './live-room.ts';
import { HEARTBEAT_MS } from './presence.ts';
import type { RoomStore } from './store.ts';

const ID_BYTES = 16;

/** A room stays in memory this long after it was last asked for, so that a reload need not read its log. */
const LINGER_MS = 30_000;

/** How many parts the rooms are looked after in, so that they do not all take their turn at once. */
const TURNS = 50;

interface Entry {
  readonly opening: Promise<LiveRoom | undefined>;
  readonly turn: number;
  room?: LiveRoom;
  askedAt: number;
}

/** The rooms that this server has in memory. */
export class Directory {
  readonly #store: RoomStore;
  readonly #broadcastTo: (room: string) => Broadcast;
  readonly #entries = new Map<string, Entry>();
  #opened = 0;

  constructor(store: RoomStore, broadcastTo: (room: string) => Broadcast) {
    this.#broadcastTo = broadcastTo;
    this.#store = store;
    let ticks = 0;
    setInterval(() => this.#keepUp(ticks++ % TURNS), HEARTBEAT_MS / TURNS).unref();
  }

  /** Gives the new room's id. */
  async create(mode: RoomMode, settings: Settings): Promise<string> {
    const id = randomBytes(ID_BYTES).toString('hex');
    await this.#store.create(id, {
      type: 'created',
      at: Date.now(),
      mode,
      settings,
      seed: randomSeed(),
    });
    return id;
  }

  async find(id: string): Promise<LiveRoom | undefined> {
    if (!isRoomId(id)) return undefined;
    const known = this.#entries.get(id);
    const entry = known && !known.room?.isClosed ? known : this.#open(id);
    entry.askedAt = Date.now();
    try {
      return (entry.room = await entry.opening);
    } finally {
      if (!entry.room) this.#entries.delete(id);
    }
  }

  #open(id: string): Entry {
    const entry = {
      opening: LiveRoom.open(this.#store, id, this.#broadcastTo(id)),
      turn: this.#opened++ % TURNS,
      askedAt: 0,
    };
    this.#entries.set(id, entry);
    return entry;
  }

  #keepUp(now: number): void {
    for (const [id, { room, turn, askedAt }] of this.#entries) {
      if (turn !== now || !room) continue;
      if (!room.isClosed) room.keepUp(Date.now() - askedAt < LINGER_MS);
      if (room.isClosed) this.#entries.delete(id);
    }
  }
}
