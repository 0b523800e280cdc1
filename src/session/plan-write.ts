import type { Summary } from '../formats/stored-game.ts';
import { figuresFrom, figuresOf } from '../play/figures.ts';
import { countedAs, type DatedResult } from '../play/records.ts';
import type { GameWrite } from './store.ts';

export interface WritePlan {
  readonly summary: Summary;
  /** The records count this game in a way that no longer holds. */
  readonly uncount: boolean;
  /** What to add to the records, if they do not have it yet. */
  readonly count: DatedResult | undefined;
}

/** What every store does with a write, given the summary that it holds. Undefined is a conflict. */
export function planWrite(stored: Summary | undefined, write: GameWrite): WritePlan | undefined {
  if (stored && stored.length !== write.storedLength) return undefined;
  const { setup, log, tally } = write;
  const { circumstances, result, length } = write.summary;
  // Help that the game had in another tab is still help.
  const helped = stored?.circumstances.assisted && { assisted: true };
  const figures =
    result.outcome !== 'unfinished' &&
    (tally ? figuresFrom(tally) : figuresOf({ setup, log: log.slice(0, length) }));
  const summary = {
    ...write.summary,
    circumstances: { ...circumstances, ...helped },
    result: { ...result, ...helped, ...figures },
  };
  const before = stored && countedAs(stored.result);
  const after = countedAs(summary.result);
  const isSame = before?.outcome === after?.outcome && before?.date === after?.date;
  return { summary, uncount: !isSame && before !== undefined, count: isSame ? undefined : after };
}
