import * as v from 'valibot';
import { Game } from '../../play/game.ts';
import { setAside, type Transaction, transact } from './database.ts';
import {
  inputsOf,
  inputsSchema,
  type Summary,
  setupSchema,
  summarySchema,
} from './game-schemas.ts';

export interface StoredGame {
  readonly summary: Summary;
  readonly game: Game;
}

/** The games that can go on, the last played first. */
export async function listResumable(): Promise<Summary[]> {
  const summaries = await transact(async (transaction) =>
    checkSummaries(transaction, await transaction.objectStore('games').index('resumable').getAll()),
  );
  return summaries?.toReversed() ?? [];
}

/** Keeps the rows of `games` that are intact, and sets the others aside. */
export async function checkSummaries(
  transaction: Transaction,
  rows: readonly { id: IDBValidKey }[],
): Promise<Summary[]> {
  const summaries: Summary[] = [];
  for (const row of rows) {
    if (v.is(summarySchema, row)) summaries.push(row);
    else await setGameAside(transaction, row.id);
  }
  return summaries;
}

export function readGame(id: string): Promise<StoredGame | undefined> {
  return transact(async (transaction) => {
    const row: unknown = await transaction.objectStore('games').get(id);
    if (row === undefined) return undefined;
    const setup: unknown = await transaction.objectStore('setups').get(id);
    const chunks: unknown[] = await transaction.objectStore('inputs').getAll(inputsOf(id));
    const stored = rebuild(row, setup, chunks.flat());
    if (!stored) await setGameAside(transaction, id);
    return stored;
  });
}

function rebuild(row: unknown, setup: unknown, inputs: unknown): StoredGame | undefined {
  try {
    const summary = v.parse(summarySchema, row);
    const game = new Game(v.parse(setupSchema, setup), v.parse(inputsSchema, inputs));
    return game.log.length === summary.length ? { summary, game } : undefined;
  } catch {
    return undefined;
  }
}

function setGameAside(transaction: Transaction, id: IDBValidKey): Promise<void> {
  return setAside(transaction, { games: id, setups: id, inputs: inputsOf(id) });
}
