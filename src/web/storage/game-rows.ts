import { kindOf, type Summary } from '../../formats/stored-game.ts';
import { parseDailyTag } from '../../play/daily-tag.ts';
import { type Group, groupKey, isRanked } from '../../play/records.ts';

/** What the history can be narrowed to. `ranked` is the wins that compete for a best time. */
export type Shown =
  'all' | 'won' | 'lost' | 'ranked' | 'practice' | 'assisted' | 'imported' | 'daily';

export interface Filter {
  /** A level and rule, as `groupKey` writes them. Any if left out. */
  readonly group?: string;
  readonly shown: Shown;
}

export function groupOf({ result, imported }: Summary): Group {
  return imported ? { level: result.level } : result;
}

export function listName({ group = 'any', shown }: Filter): string {
  return `${shown} ${group}`;
}

/**
 * A summary as `games` holds it. A game that has ended names every list that it is on, and those are
 * indexed by date, so that no filter ever has to pass over games that it does not show.
 */
export function rowOf(summary: Summary): object {
  const { result, circumstances } = summary;
  if (result.outcome === 'unfinished') return summary;
  const kind = kindOf(summary);
  const lists: Shown[] = ['all', result.outcome === 'won' ? 'won' : 'lost'];
  if (parseDailyTag(circumstances.tag)) lists.push('daily');
  else if (kind === 'practice' || kind === 'imported') lists.push(kind);
  if (result.assisted) lists.push('assisted');
  if (isRanked(result)) lists.push('ranked');
  const listed = [undefined, groupKey(groupOf(summary))].flatMap((group) =>
    lists.map((shown) => [listName({ group, shown }), result.date]),
  );
  return { ...summary, listed };
}

export function inputsOf(id: IDBValidKey): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}
