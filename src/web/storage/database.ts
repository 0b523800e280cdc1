import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { warnOnce } from '../notices/notices.ts';

/** Whatever comes out of the database is `unknown` until a schema has checked it. */
export type Database = IDBPDatabase;
export type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;

type Upgrade = IDBPTransaction<unknown, string[], 'versionchange'>;

/** Entry n takes the database from version n to n + 1. Append only: players hold every version. */
const MIGRATIONS: readonly ((database: Database, upgrade: Upgrade) => void | Promise<void>)[] = [
  (database) => {
    database.createObjectStore('games', { keyPath: 'id' }).createIndex('resumable', 'resumableAt');
    database.createObjectStore('setups');
    database.createObjectStore('inputs');
    database.createObjectStore('records');
    database.createObjectStore('files');
    database.createObjectStore('damaged', { autoIncrement: true });
  },
];

let connection: Promise<Database> | undefined;

async function migrate(database: Database, upgrade: Upgrade, oldVersion: number): Promise<void> {
  for (const step of MIGRATIONS.slice(oldVersion)) await step(database, upgrade);
}

function abort(transaction: Transaction | Upgrade): void {
  try {
    transaction.abort();
  } catch {
    // The browser has aborted it already.
  }
}

function connect(): Promise<Database> {
  const forget = (): void => {
    connection = undefined;
  };
  connection ??= openDB('surefoot', MIGRATIONS.length, {
    upgrade(database, oldVersion, _newVersion, upgrade) {
      // The failure shows when the database does not open, and the old data stays as it was.
      Promise.all([migrate(database, upgrade, oldVersion), upgrade.done]).catch(() =>
        abort(upgrade),
      );
    },
    // A newer release in another tab is waiting to migrate.
    blocking(_current, _blocked, { target }) {
      (target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

/**
 * Runs `work` in one transaction, so that it happens whole or not at all. If storage fails, the
 * player is told and the result is undefined: the game never depends on it.
 */
export async function transact<Result>(
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    const database = await connect();
    const transaction = database.transaction([...database.objectStoreNames], 'readwrite');
    const working = work(transaction).catch((error: unknown) => {
      abort(transaction);
      throw error;
    });
    const [result] = await Promise.all([working, transaction.done]);
    return result;
  } catch (error) {
    warnOnce(error instanceof Error && error.name === 'VersionError' ? 'newerData' : 'cannotSave');
    return undefined;
  }
}

/** Moves records that cannot be read to where they do no harm, and can still be recovered. */
export async function setAside(
  transaction: Transaction,
  keysByStore: Record<string, IDBValidKey | IDBKeyRange>,
): Promise<void> {
  for (const [name, query] of Object.entries(keysByStore)) {
    const store = transaction.objectStore(name);
    const [keys, values] = await Promise.all([store.getAllKeys(query), store.getAll(query)]);
    await transaction.objectStore('damaged').add({ store: name, keys, values });
    await store.delete(query);
  }
  warnOnce('damaged');
}
