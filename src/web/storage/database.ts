import { type IDBPDatabase, type IDBPIndex, type IDBPTransaction, openDB } from 'idb';
import { warnOnce } from '../shell/notices.ts';
import { MigrationError, tellOfFault } from './faults.ts';
import { MIGRATIONS, type Upgrade } from './migrations.ts';

/** Whatever comes out of the database is `unknown` until a schema has checked it. */
type Database = IDBPDatabase;
export type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;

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
  let migrating = false;
  connection ??= openDB('surefoot', MIGRATIONS.length, {
    upgrade(database, oldVersion, _newVersion, upgrade) {
      migrating = oldVersion > 0;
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
  }).catch((cause: unknown) => {
    const isFull = cause instanceof Error && cause.name === 'QuotaExceededError';
    throw migrating && !isFull ? new MigrationError('A migration failed', { cause }) : cause;
  });
  connection.catch(forget);
  return connection;
}

type Work<Result> = (transaction: Transaction) => Promise<Result>;

/** Runs `work` in one transaction, so that it happens whole or not at all. */
export async function transactOrThrow<Result>(work: Work<Result>): Promise<Result> {
  const database = await connect();
  const transaction = database.transaction([...database.objectStoreNames], 'readwrite');
  const working = work(transaction).catch((error: unknown) => {
    abort(transaction);
    throw error;
  });
  const [result] = await Promise.all([working, transaction.done]);
  return result;
}

/** If storage fails, the player is told and the result is undefined: the game never depends on it. */
export function transact<Result>(work: Work<Result>): Promise<Result | undefined> {
  return transactOrThrow(work).catch((error: unknown) => {
    tellOfFault(error);
    return undefined;
  });
}

export function listIndex(
  transaction: Transaction,
): IDBPIndex<unknown, string[], 'games', 'listed', 'readwrite'> {
  return transaction.objectStore('games').index('listed');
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
