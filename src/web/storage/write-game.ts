import * as v from 'valibot';
import { packLog } from '../../formats/packed-log.ts';
import { type Summary, summarySchema } from '../../formats/stored-game.ts';
import { figuresFrom, figuresOf } from '../../play/figures.ts';
import type { Tally } from '../../play/game.ts';
import type { Input } from '../../play/input.ts';
import type { Setup } from '../../play/setup.ts';
import { setAside, transact } from './database.ts';
import { tellOfWrite } from './faults.ts';
import { inputsOf, rowOf } from './game-rows.ts';
import { askToPersist } from './persistence.ts';
import { addResult } from './records-store.ts';

export interface GameWrite {
  readonly summary: Summary;
  readonly setup: Setup;
  readonly log: readonly Input[];
  /** As it stood at the summary's length. It saves playing the log again to measure the game. */
  readonly tally?: Tally;
  /** How much of the log this tab has stored already, if it has stored the game at all. */
  readonly storedLength: number | undefined;
}

/** `conflict` means that another tab has played the game on, and that nothing was written. */
export type Written = 'saved' | 'record' | 'conflict';

/** Stores the summary and the inputs that are new. Undefined if storage failed. */
export async function writeGame(write: GameWrite): Promise<Written | undefined> {
  const written = await store(write);
  if (written === 'saved' || written === 'record') tellOfWrite();
  if (written === 'record') void askToPersist();
  return written;
}

function store(write: GameWrite): Promise<Written | undefined> {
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
    const result = counted ?? measuredResult(write);
    const isRecord = !counted && (await addResult(transaction, result));

    // A game that is over is rewritten as one piece, which takes far less room than one a move.
    const from = before && summary.resumableAt !== undefined ? before.length : 0;
    // Sent together and committed at once, so that they land even if the page dies now.
    const writes = Promise.all([
      !before && transaction.objectStore('setups').put(setup, id),
      from === 0 && inputs.delete(inputsOf(id)),
      from < length && inputs.put(packLog(log.slice(from, length)), [id, from]),
      games.put(rowOf({ ...summary, result })),
    ]);
    transaction.commit();
    await writes;
    return isRecord ? 'record' : 'saved';
  });
}

function measuredResult({ summary, setup, log, tally }: GameWrite): Summary['result'] {
  const { result, length } = summary;
  if (result.outcome === 'unfinished') return result;
  const figures = tally ? figuresFrom(tally) : figuresOf({ setup, log: log.slice(0, length) });
  return { ...result, ...figures };
}
