import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { simpleStore } from '../../src/session/simple-store.ts';
import { GameFolder } from '../../src/terminal/store/game-folder.ts';
import { scratchFolder } from '../support/cli.ts';

const fail = (error) => {
  throw error;
};

/** As much of the Web Locks API as the page uses. */
function fakeLocks() {
  const held = new Set();
  return {
    query: async () => ({ held: [...held] }),
    async request(name, _options, hold) {
      const lock = { name };
      held.add(lock);
      await hold();
      held.delete(lock);
    },
  };
}

/** Each makes an empty store. */
export const STORES = {
  memory: async () => simpleStore(memoryFiles(), fail),
  folder: async () => simpleStore(new GameFolder(scratchFolder(), fail), fail),
  async IndexedDB() {
    vi.resetModules();
    vi.stubGlobal('indexedDB', new IDBFactory());
    vi.stubGlobal('navigator', { locks: fakeLocks() });
    return (await import('../../src/web/storage/game-store.ts')).gameStore;
  },
};

/** Games that last as long as the program does. */
export function memoryFiles() {
  const games = new Map();
  const locks = new Set();
  return {
    get: (id) => games.get(id),
    put: (game) => games.set(game.summary.id, game),
    list: () => Array.from(games.values(), ({ summary }) => summary),
    lock(id) {
      locks.add(id);
      return () => locks.delete(id);
    },
    isLocked: (id) => locks.has(id),
  };
}
