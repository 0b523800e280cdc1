import type { ComponentChildren, VNode } from 'preact';
import { type Best, type Records, recordsKey } from '../../../play/records.ts';
import { describeDate } from '../../shell/dates.ts';
import { Dialog } from '../../shell/widgets/dialog.tsx';
import { Table } from '../../shell/widgets/table.tsx';
import { useLoaded } from '../../shell/widgets/use-loaded.ts';
import { area, describeLevel, describeTime, text } from '../../shell/words.ts';
import { listGames } from '../../storage/list-games.ts';
import { listRecords } from '../../storage/records-store.ts';
import { byLevel } from './groups.ts';
import { replayStored } from './replay-stored.ts';
import './records.css';

const words = area('history');
const menus = area('menus');

export function BestTimes(): VNode {
  return (
    <Dialog title={words.value.bestTimes.title} wide>
      <RecordTables />
    </Dialog>
  );
}

export function RecordTables(): VNode {
  const said = words.value.bestTimes;
  const all = useLoaded(listRecords)?.toSorted(byLevel);
  const scores = all?.flatMap((records) =>
    Object.entries(records.bestScores).map(([seconds, best]) => scoreRow(records, +seconds, best)),
  );
  return (
    <>
      {all?.length === 0 && <p>{said.none}</p>}
      {all && all.length > 0 && <Table headings={said.times} rows={all.map(timeRow)} />}
      {scores && scores.length > 0 && (
        <>
          <h3>{said.bestScores}</h3>
          <Table headings={said.scores} rows={scores} />
        </>
      )}
      <p>
        <small>{said.note}</small>
      </p>
    </>
  );
}

/** A figure, and a remark under it. */
function entry(figure: ComponentChildren, remark?: string): VNode {
  return (
    <>
      {figure} <small>{remark}</small>
    </>
  );
}

function levelEntry({ level, rule }: Records): VNode {
  return entry(describeLevel(level), menus.value.rules[rule].name);
}

function timeRow(records: Records): VNode[] {
  const { wins, games, streak, longestStreak } = records;
  return [
    levelEntry(records),
    records.bestTime ? timesEntry(records) : entry('–'),
    entry(`${Math.round((100 * wins) / games)}%`, words.value.bestTimes.of({ wins, games })),
    entry(streak, words.value.bestTimes.longest({ streak: longestStreak })),
  ];
}

function timesEntry(records: Records): VNode {
  const { bestWithFlags, bestWithoutFlags } = records;
  const timeEntry = (best: Best, style: string): VNode =>
    entry(
      <button
        type="button"
        class="best-time"
        title={words.value.bestTimes.replay}
        onClick={() => void replayBest(records, best)}
      >
        {describeTime(best.timeMs)}
      </button>,
      `${style} · ${describeDate(best.date)}`,
    );
  return (
    <>
      {bestWithFlags && timeEntry(bestWithFlags, words.value.bestTimes.withFlags)}
      {bestWithoutFlags && timeEntry(bestWithoutFlags, words.value.bestTimes.withoutFlags)}
    </>
  );
}

async function replayBest(records: Records, { date }: Best): Promise<void> {
  const [game] = (await listGames({ group: recordsKey(records), shown: 'ranked' }, 1, date)) ?? [];
  if (game?.result.date === date) await replayStored(game.id);
}

function scoreRow(records: Records, seconds: number, best: Best): VNode[] {
  return [
    levelEntry(records),
    entry(text.value.seconds({ seconds })),
    entry(best.score, describeDate(best.date)),
    entry(describeTime(seconds * 1000 - best.timeMs)),
  ];
}
