import * as v from 'valibot';
import { bbbv } from '../../engine/bbbv.ts';
import type { Layout } from '../../engine/layout.ts';
import { parseLevel, sameLevel } from '../../engine/level.ts';
import { parseRule } from '../../engine/rule.ts';
import { packLog, unpackLog } from '../../formats/packed-log.ts';
import { fromUnixTime } from '../../formats/played-at.ts';
import {
  bytesSchema,
  type StoredGame,
  type Summary,
  setupSchema,
  summarySchema,
} from '../../formats/stored-game.ts';
import { Game } from '../../play/game.ts';
import type { Group } from '../../play/records.ts';
import type { Recording, Setup } from '../../play/setup.ts';
import type { LoadedGame } from '../../session/store.ts';
import { setAside, type Transaction, transact } from './database.ts';
import { type Filter, inputsOf, listName, type Shown } from './game-rows.ts';

export async function listByIndex(name: string, range?: IDBKeyRange): Promise<Summary[]> {
  const summaries = await transact(async (transaction) =>
    checkSummaries(transaction, await transaction.objectStore('games').index(name).getAll(range)),
  );
  return summaries ?? [];
}

/** Keeps the rows of `games` that are intact, and sets the others aside. */
export async function checkSummaries(
  transaction: Transaction,
  rows: readonly { id: IDBValidKey }[],
): Promise<Summary[]> {
  const summaries: Summary[] = [];
  for (const row of rows) {
    const parsed = v.safeParse(summarySchema, row);
    if (parsed.success) summaries.push(parsed.output);
    else await setGameAside(transaction, row.id);
  }
  return summaries;
}

export function readGame(id: string): Promise<LoadedGame | undefined> {
  return transact((transaction) =>
    readWhole(transaction, id, (summary, setup, chunks) => {
      const game = new Game(setup, chunks.flatMap(unpackLog));
      return game.log.length === summary.length ? { summary, game } : undefined;
    }),
  );
}

export async function readRecording(id: string): Promise<Recording | undefined> {
  const loaded = await readGame(id);
  if (!loaded) return undefined;
  const { imported, result, circumstances } = loaded.summary;
  return {
    ...loaded.game.recording,
    ...(imported ?? {
      playedAt: fromUnixTime(result.date - result.timeMs),
      circumstances: { ...circumstances, assisted: result.assisted },
    }),
  };
}

/** For a backup, which has no need to play the game. */
export function readPacked(
  transaction: Transaction,
  id: IDBValidKey,
): Promise<StoredGame | undefined> {
  return readWhole(transaction, id, (summary, setup, chunks) => {
    const log = chunks.flatMap(unpackLog);
    if (log.length !== summary.length) return undefined;
    return { summary, setup, log: chunks.length === 1 ? chunks[0] : packLog(log) };
  });
}

/** The game is set aside if it fails its schemas, or if `build` throws or gives nothing. */
async function readWhole<Built>(
  transaction: Transaction,
  id: IDBValidKey,
  build: (summary: Summary, setup: Setup, chunks: Uint8Array[]) => Built | undefined,
): Promise<Built | undefined> {
  const [row, setup, chunks] = await Promise.all<unknown>([
    transaction.objectStore('games').get(id),
    transaction.objectStore('setups').get(id),
    transaction.objectStore('inputs').getAll(inputsOf(id)),
  ]);
  if (row === undefined) return undefined;
  try {
    const built = build(
      v.parse(summarySchema, row),
      v.parse(setupSchema, setup),
      v.parse(v.array(bytesSchema), chunks),
    );
    if (built) return built;
  } catch {
    // Damaged, as below.
  }
  await setGameAside(transaction, id);
  return undefined;
}

function setGameAside(transaction: Transaction, id: IDBValidKey): Promise<void> {
  return setAside(transaction, { games: id, setups: id, inputs: inputsOf(id) });
}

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
    return games.reverse().slice(0, count);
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
      groups.push({ level: parseLevel(level), rule: rule ? parseRule(rule) : undefined });
      cursor = await cursor.continue([name, Infinity]);
    }
  });
  return groups;
}

/** A friend's link comes within days, so a game on its board is among the latest. */
const GAMES_SEARCHED = 2000;

/** The player's games on a board, ended or not, the latest first. */
export async function listGamesOn(layout: Layout): Promise<Summary[]> {
  const wanted = bbbv(layout);
  const ended = (await listGames({ shown: 'all' }, GAMES_SEARCHED)) ?? [];
  const found: Summary[] = [];
  for (const summary of [...(await listByIndex('resumable')), ...ended]) {
    const { level, bbbv: known = wanted } = summary.result;
    if (!sameLevel(level, layout) || known !== wanted) continue;
    const played = (await readGame(summary.id))?.game.layout;
    if (played?.isMine.every((mine, index) => mine === layout.isMine[index])) found.push(summary);
  }
  return found;
}

const GAMES_AT_ONCE = 1000;

/** Every game that the player has ended, read in parts so that a long history blocks nothing. */
export async function readHistory(signal: AbortSignal): Promise<Summary[]> {
  const games = new Map<string, Summary>();
  for (let until = Infinity, known = -1; games.size > known && !signal.aborted; ) {
    known = games.size;
    const part = (await listGames({ shown: 'all' }, GAMES_AT_ONCE, until)) ?? [];
    for (const game of part) games.set(game.id, game);
    if (part.length < GAMES_AT_ONCE) break;
    until = part[part.length - 1].result.date;
  }
  return [...games.values()].filter(({ imported }) => !imported);
}
