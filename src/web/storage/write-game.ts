import * as v from 'valibot';
import { packLog } from '../../formats/packed-log.ts';
import { type StoredGame, summarySchema, supersedes } from '../../formats/stored-game.ts';
import { type GameWrite, planWrite, type Written } from '../../session/store.ts';
import { setAside, type Transaction, transact } from './database.ts';
import { askToPersist, tellOfWrite } from './faults.ts';
import { inputsOf, rowOf } from './game-rows.ts';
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

/** Stores a game from elsewhere. A copy that is here already is kept, unless this one supersedes it. */
export async function mergeGame(
  transaction: Transaction,
  game: StoredGame,
): Promise<'added' | 'replaced' | 'kept'> {
  const { id } = game.summary;
  const games = transaction.objectStore('games');
  const inputs = transaction.objectStore('inputs');
  const row: unknown = await games.get(id);
  if (v.is(summarySchema, row)) {
    if (!supersedes(game.summary, row)) return 'kept';
  } else if (row !== undefined) {
    await setAside(transaction, { games: id });
  }
  await Promise.all([
    transaction.objectStore('setups').put(game.setup, id),
    row !== undefined && inputs.delete(inputsOf(id)),
    inputs.put(game.log, [id, 0]),
    games.put(rowOf(game.summary)),
  ]);
  return row === undefined ? 'added' : 'replaced';
}
