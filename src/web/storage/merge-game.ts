import * as v from 'valibot';
import { importedGame } from '../../formats/imported-game.ts';
import { type StoredGame, summarySchema, supersedes } from '../../formats/stored-game.ts';
import type { Recording } from '../../play/setup.ts';
import { setAside, type Transaction, transact } from './database.ts';
import { inputsOf, rowOf } from './game-rows.ts';

/** Adds a replay from a file to the history, unless it is there. Gives its id, if storage works. */
export async function storeImported(
  recording: Recording,
  date: number,
): Promise<string | undefined> {
  const game = importedGame(recording, date);
  const merged = await transact((transaction) => mergeGame(transaction, game));
  return merged === undefined ? undefined : game.summary.id;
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
