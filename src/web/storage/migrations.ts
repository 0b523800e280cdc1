import type { IDBPDatabase, IDBPTransaction } from 'idb';
import * as v from 'valibot';
import { withCurrentId } from '../../formats/imported-game.ts';
import { unpackLog } from '../../formats/packed-log.ts';
import {
  correctResult,
  type Summary,
  setupSchema,
  summarySchema,
} from '../../formats/stored-game.ts';
import { countRecords } from '../../play/records.ts';
import { inputsOf, rowOf } from './game-rows.ts';
import { listsShowing, PLAYED_HERE } from './lists.ts';

export type Upgrade = IDBPTransaction<unknown, string[], 'versionchange'>;

/** Entry n takes the database from version n to n + 1. Append only: players hold every version. */
export const MIGRATIONS: readonly ((database: IDBPDatabase, upgrade: Upgrade) => unknown)[] = [
  createStores,
  correctAndRelist,
];

function createStores(database: IDBPDatabase): void {
  const games = database.createObjectStore('games', { keyPath: 'id' });
  games.createIndex('resumable', 'resumableAt');
  games.createIndex('listed', 'listed', { multiEntry: true });
  games.createIndex('tag', 'circumstances.tag');
  for (const name of ['setups', 'inputs', 'records', 'files']) database.createObjectStore(name);
  database.createObjectStore('damaged', { autoIncrement: true });
}

/**
 * Results now follow the log, records are kept by grade and apart for countdowns, and games are
 * listed by player.
 */
async function correctAndRelist(database: IDBPDatabase, upgrade: Upgrade): Promise<void> {
  database.createObjectStore('claims');
  const games = upgrade.objectStore('games');
  const records = upgrade.objectStore('records');
  const correct = async (summary: Summary): Promise<Summary> => {
    const [setup, chunks] = await Promise.all<unknown>([
      upgrade.objectStore('setups').get(summary.id),
      upgrade.objectStore('inputs').getAll(inputsOf(summary.id)),
    ]);
    let corrected = summary;
    try {
      const log = (chunks as Uint8Array[]).flatMap(unpackLog);
      const whole = v.parse(setupSchema, setup);
      corrected = withCurrentId(correctResult(summary, whole, log), whole, log);
    } catch {
      // A damaged game is set aside when it is next read.
    }
    if (corrected.id !== summary.id) {
      const [setups, inputs] = [upgrade.objectStore('setups'), upgrade.objectStore('inputs')];
      await Promise.all([
        games.delete(summary.id),
        setups.delete(summary.id),
        inputs.delete(inputsOf(summary.id)),
      ]);
      // An imported game is stored as one piece.
      await Promise.all([
        setups.put(setup, corrected.id),
        inputs.put((chunks as unknown[])[0], [corrected.id, 0]),
      ]);
    }
    await games.put(rowOf(corrected));
    return corrected;
  };
  const rows = (await games.getAll()) as object[];
  const summaries = rows.filter((row) => v.is(summarySchema, row));
  // A row that fails its schema goes to the top of the history, whose reader sets it aside.
  const listed = listsShowing(PLAYED_HERE, 'lost').map((list) => [...list, Number.MAX_VALUE]);
  for (const row of rows) {
    if ('listed' in row && !v.is(summarySchema, row)) await games.put({ ...row, listed });
  }
  const results: Summary['result'][] = [];
  for (const summary of summaries) results.push((await correct(summary)).result);
  await records.clear();
  await Promise.all(Array.from(countRecords(results), ([key, each]) => records.put(each, key)));
}
