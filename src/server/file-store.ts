import { appendFileSync, closeSync, ftruncateSync, openSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { RoomEvent } from '../rooms/events.ts';
import { EVENTS_AT_ONCE, type Follower, KEEP_MS, type RoomLog, type RoomStore } from './store.ts';

const SWEEP_MS = 60 * 60 * 1000;

const lineOf = (event: RoomEvent): string => `${JSON.stringify(event)}\n`;

/** For one server: a file for each room, with an event on each line. */
export class FileStore implements RoomStore {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
    // A folder that cannot be read is reported when a room needs it.
    const sweep = (): void => void this.#sweep().catch(() => {});
    setInterval(sweep, SWEEP_MS).unref();
    sweep();
  }

  async create(id: string, first: RoomEvent): Promise<void> {
    // The files hold the mines.
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    await writeFile(this.#pathOf(id), lineOf(first));
  }

  async follow(id: string, { onEvent, onSignal }: Follower): Promise<RoomLog | undefined> {
    const path = this.#pathOf(id);
    const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    });
    if (!bytes) return undefined;
    /** Up to the end of the last whole line. A crash or a full disk can leave part of another. */
    let length = bytes.lastIndexOf('\n') + 1;
    let isWhole = length === bytes.length;
    const lines = bytes.toString('utf8', 0, length).split('\n').slice(0, -1);
    for (const [at, line] of lines.entries()) {
      onEvent(JSON.parse(line) as RoomEvent);
      if (at % EVENTS_AT_ONCE === EVENTS_AT_ONCE - 1) await setImmediate();
    }
    const file = openSync(path, 'a');
    let isClosed = false;
    return {
      // The write is not flushed to the disk, so it takes microseconds and outlasts all but a power cut.
      async append(event) {
        const line = lineOf(event);
        if (isClosed) throw new Error('The room’s file is closed');
        if (!isWhole) ftruncateSync(file, length);
        isWhole = false;
        appendFileSync(file, line);
        [isWhole, length] = [true, length + Buffer.byteLength(line)];
        onEvent(event);
      },
      signal: onSignal,
      close() {
        isClosed = true;
        closeSync(file);
      },
    };
  }

  #pathOf(id: string): string {
    return join(this.#folder, `${id}.jsonl`);
  }

  async #sweep(): Promise<void> {
    for (const name of await readdir(this.#folder)) {
      const path = join(this.#folder, name);
      if (name.endsWith('.jsonl') && Date.now() - (await stat(path)).mtimeMs > KEEP_MS)
        await rm(path);
    }
  }
}
