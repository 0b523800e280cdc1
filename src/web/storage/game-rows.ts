import type { Summary } from '../../formats/stored-game.ts';
import { listEntriesOf } from './lists.ts';

/** A summary as `games` holds it. A claim is stored once for a name, and not with each game. */
export function rowOf({ claimed: _claimed, ...summary }: Summary): object {
  if (summary.result.outcome === 'unfinished') return summary;
  return { ...summary, listed: listEntriesOf(summary) };
}

export function inputsOf(id: IDBValidKey): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}
