import * as v from 'valibot';
import { GRADES } from '../../engine/rule.ts';
import { dateSchema, levelSchema, ruleSchema, wholeNumber } from '../../formats/schemas.ts';
import {
  countRecords,
  type DatedResult,
  type Records,
  recordsKey,
  setsRecord,
  withResult,
} from '../../play/records.ts';
import { setAside, type Transaction, transact } from './database.ts';
import { checkSummaries } from './read-games.ts';

const bestSchema = v.object({
  timeMs: wholeNumber(0),
  score: v.number(),
  date: dateSchema,
  grade: v.optional(v.picklist(GRADES)),
  seconds: v.optional(v.number()),
  flagged: v.optional(v.boolean()),
});

const recordsSchema = v.object({
  level: levelSchema,
  rule: ruleSchema,
  countdown: v.boolean(),
  games: wholeNumber(1),
  wins: wholeNumber(0),
  streak: wholeNumber(0),
  longestStreak: wholeNumber(0),
  bests: v.array(bestSchema),
});

/** Counts a game that has just ended, before its summary is stored. True if it set a record. */
export async function addResult(transaction: Transaction, result: DatedResult): Promise<boolean> {
  const key = recordsKey(result);
  const before = await readRecords(transaction, key);
  await transaction.objectStore('records').put(withResult(before, result), key);
  return setsRecord(before, result);
}

export async function listRecords(): Promise<Records[]> {
  const all = await transact(async (transaction) => {
    const found: Records[] = [];
    for (const key of await transaction.objectStore('records').getAllKeys()) {
      const records = await readRecords(transaction, key);
      if (records) found.push(records);
    }
    return found;
  });
  return all ?? [];
}

export async function readRecords(
  transaction: Transaction,
  key: IDBValidKey,
): Promise<Records | undefined> {
  const stored: unknown = await transaction.objectStore('records').get(key);
  if (stored === undefined || v.is(recordsSchema, stored)) return stored;
  await setAside(transaction, { records: key });
  return typeof key === 'string' ? (await recount(transaction)).get(key) : undefined;
}

/** Records only sum up the games, so they can always be counted afresh. */
export async function recount(
  transaction: Transaction,
  withoutId?: string,
): Promise<Map<string, Records>> {
  const games = await checkSummaries(transaction, await transaction.objectStore('games').getAll());
  const all = countRecords(games.filter(({ id }) => id !== withoutId).map(({ result }) => result));
  const store = transaction.objectStore('records');
  await store.clear();
  await Promise.all(Array.from(all, ([key, records]) => store.put(records, key)));
  return all;
}
