import { parseLevel } from '../../engine/level.ts';
import { parseRule } from '../../engine/rule.ts';
import type { Summary } from '../../formats/stored-game.ts';
import type { Group } from '../../play/records.ts';
import { transact } from './database.ts';
import { type Filter, listName, type Shown } from './game-rows.ts';
import { checkSummaries } from './read-games.ts';

/**
 * The last `count` games to have ended by the date `until`, the latest first. Its cost does not depend
 * on how many others there are. Undefined if storage failed.
 */
export function listGames(
  filter: Filter,
  count: number,
  until = Infinity,
): Promise<Summary[] | undefined> {
  const name = listName(filter);
  const since = (first: IDBValidKey): IDBKeyRange => IDBKeyRange.bound(first, [name, until]);
  return transact(async (transaction) => {
    const index = transaction.objectStore('games').index('listed');
    // `getAll` is far quicker than a cursor but reads only forwards, so a cursor finds it its start.
    const latest = count < Infinity ? await index.openKeyCursor(since([name]), 'prev') : null;
    const before = await latest?.advance(count);
    const games = await checkSummaries(
      transaction,
      await index.getAll(since(before?.key ?? [name])),
    );
    return games.toReversed().slice(0, count);
  });
}

/** Each level and rule at which a game of that kind has ended. */
export async function listGroups(shown: Shown): Promise<Group[]> {
  const prefix = listName({ shown, group: '' });
  // A group begins with a digit, and `:` is the character after the digits.
  const range = IDBKeyRange.bound([prefix], [`${prefix}:`]);
  const groups: Group[] = [];
  await transact(async (transaction) => {
    let cursor = await transaction.objectStore('games').index('listed').openKeyCursor(range);
    while (cursor) {
      const [name] = cursor.key as [string, number];
      const [level, rule] = name.slice(prefix.length).split(' ');
      groups.push({ level: parseLevel(level), rule: parseRule(rule) });
      cursor = await cursor.continue([name, Infinity]);
    }
  });
  return groups;
}
