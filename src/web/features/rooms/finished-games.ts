import { recordFromJson } from '../../../formats/backup/records.ts';
import { unpackLog } from '../../../formats/packed-log.ts';
import type { Recording } from '../../../play/setup.ts';
import { transact } from '../../storage/database.ts';
import { mergeGame } from '../../storage/write-game.ts';

/** Adds a room's game to the history, unless it is there already. It is practice, so no record changes. */
export async function keepFinishedGame(json: object): Promise<Recording | undefined> {
  const record = recordFromJson({ ...json, kind: 'game' });
  if (record.kind !== 'game') return undefined;
  await transact((transaction) => mergeGame(transaction, record));
  return { setup: record.setup, log: unpackLog(record.log) };
}
