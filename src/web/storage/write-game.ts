import * as v from 'valibot';
import type { Input } from '../../play/input.ts';
import type { Setup } from '../../play/setup.ts';
import { setAside, transact } from './database.ts';
import { inputsOf, type Summary, summarySchema } from './game-schemas.ts';
import { addResult } from './records-store.ts';

export interface GameWrite {
  readonly summary: Summary;
  readonly setup: Setup;
  readonly log: readonly Input[];
  /** How much of the log this tab has stored already, if it has stored the game at all. */
  readonly storedLength: number | undefined;
}

/** `conflict` means that another tab has played the game on, and that nothing was written. */
export type Written = 'saved' | 'record' | 'conflict';

/** Stores the summary and the inputs that are new. Undefined if storage failed. */
export function writeGame(write: GameWrite): Promise<Written | undefined> {
  const { summary, setup, log, storedLength } = write;
  const { id, length } = summary;
  return transact(async (transaction) => {
    const games = transaction.objectStore('games');
    const inputs = transaction.objectStore('inputs');
    const row: unknown = await games.get(id);
    const before = v.is(summarySchema, row) ? row : undefined;
    if (before && before.length !== storedLength) return 'conflict';
    if (!before && row !== undefined) await setAside(transaction, { games: id });

    const counted = before && before.result.outcome !== 'unfinished' ? before.result : undefined;
    const isRecord = !counted && (await addResult(transaction, summary.result));

    // A game that is over is rewritten as one piece, which takes far less room than one a move.
    const from = before && summary.resumableAt !== undefined ? before.length : 0;
    // Sent together and committed at once, so that they land even if the page dies now.
    const writes = Promise.all([
      !before && transaction.objectStore('setups').put(setup, id),
      from === 0 && inputs.delete(inputsOf(id)),
      from < length && inputs.put(log.slice(from, length), [id, from]),
      games.put({ ...summary, result: counted ?? summary.result }),
    ]);
    transaction.commit();
    await writes;
    return isRecord ? 'record' : 'saved';
  });
}
