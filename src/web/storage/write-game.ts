import * as v from 'valibot';
import { importedId } from '../../formats/imported-game.ts';
import { packLog } from '../../formats/packed-log.ts';
import {
  type StoredGame,
  type Summary,
  summarySchema,
  supersedes,
} from '../../formats/stored-game.ts';
import { type GameWrite, planWrite, type Written } from '../../session/store.ts';
import { setAside, type Transaction, transact } from './database.ts';
import { askToPersist, tellOfWrite } from './faults.ts';
import { inputsOf, rowOf } from './game-rows.ts';
import { listGames, readGame } from './read-games.ts';
import { addResult, recount } from './records-store.ts';

/** Stores the summary and the inputs that are new. Undefined if storage failed. */
export async function writeGame(write: GameWrite): Promise<Written | undefined> {
  const written = await transact((transaction) => writeIn(transaction, write));
  if (typeof written !== 'object') return written;
  tellOfWrite();
  if (written.isRecord) void askToPersist();
  return written;
}

async function writeIn(transaction: Transaction, write: GameWrite): Promise<Written> {
  const { id, length, resumableAt } = write.summary;
  const games = transaction.objectStore('games');
  const inputs = transaction.objectStore('inputs');
  const row: unknown = await games.get(id);
  const before = v.is(summarySchema, row) ? row : undefined;
  const plan = planWrite(before, write);
  if (!plan) return 'conflict';
  if (!before && row !== undefined) await setAside(transaction, { games: id });
  const { summary, uncount, count } = plan;
  if (uncount) await recount(transaction, id);
  const isRecord = count !== undefined && (await addResult(transaction, count));

  // A game that is over is rewritten as one piece, which takes far less room than one a move.
  const from = before && resumableAt !== undefined ? before.length : 0;
  // Sent together and committed at once, so that they land even if the page dies now.
  const writes = Promise.all([
    !before && transaction.objectStore('setups').put(write.setup, id),
    from === 0 && inputs.delete(inputsOf(id)),
    from < length && inputs.put(packLog(write.log.slice(from, length)), [id, from]),
    games.put(rowOf(summary)),
  ]);
  transaction.commit();
  await writes;
  return { summary, isRecord };
}

/** Adds a replay from a file to the history, unless it is there. Gives its id, if storage works. */
export async function storeImported(game: StoredGame): Promise<string | undefined> {
  const own = await findOwn(game.summary);
  if (own) return own;
  const merged = await transact((transaction) => mergeGame(transaction, game));
  return merged === undefined ? undefined : game.summary.id;
}

/** A file's date is cut to the second. */
const DATE_SLACK_MS = 5000;

/** The id of the game that the player saved as this replay. */
async function findOwn({ id, result }: Summary): Promise<string | undefined> {
  const end = result.date + result.timeMs;
  for (const near of (await listGames({ shown: 'all' }, 5, end + DATE_SLACK_MS)) ?? []) {
    if (near.imported || near.result.bbbv !== result.bbbv) continue;
    const game = (await readGame(near.id))?.game;
    if (game && importedId(game, result.timeMs) === id) return near.id;
  }
  return undefined;
}

/** Stores a game from elsewhere. False if the game is here already, and no further on there. */
export async function mergeGame(transaction: Transaction, game: StoredGame): Promise<boolean> {
  const { id } = game.summary;
  const games = transaction.objectStore('games');
  const inputs = transaction.objectStore('inputs');
  const row: unknown = await games.get(id);
  if (v.is(summarySchema, row)) {
    if (!supersedes(game.summary, row)) return false;
  } else if (row !== undefined) {
    await setAside(transaction, { games: id });
  }
  await Promise.all([
    transaction.objectStore('setups').put(game.setup, id),
    row !== undefined && inputs.delete(inputsOf(id)),
    inputs.put(game.log, [id, 0]),
    games.put(rowOf(game.summary)),
  ]);
  return true;
}
