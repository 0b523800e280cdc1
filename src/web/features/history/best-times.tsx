import type { ComponentChildren, VNode } from 'preact';
import { type Best, type Records, recordsKey } from '../../../play/records.ts';
import { describeDate } from '../../shell/dates.ts';
import { Dialog } from '../../shell/widgets/dialog.tsx';
import { Table } from '../../shell/widgets/table.tsx';
import { useLoaded } from '../../shell/widgets/use-loaded.ts';
import { describeLevel, describeTime, text, translated } from '../../shell/words.ts';
import { listGames } from '../../storage/list-games.ts';
import { listRecords } from '../../storage/records-store.ts';
import { byLevel } from './groups.ts';
import { replayStored } from './replay-stored.ts';
import './records.css';

const words = translated(
  {
    title: 'Best Times',
    none: 'Finish a game, and your best times, win rates and streaks will be here.',
    note: 'Practice, assisted and imported games set no records.',
    times: ['Level', 'Best time', 'Won', 'Streak'],
    scores: ['Level', 'Countdown', 'Best score', 'Time left'],
    bestScores: 'Best Scores',
    withFlags: 'with flags',
    withoutFlags: 'no flags',
    replay: 'Replay',
    of: (wins: number, games: number) => `${wins} of ${games}`,
    longest: (streak: number) => `longest ${streak}`,
  },
  {
    zh: {
      title: '扫雷英雄榜',
      none: '完成一局之后，这里会显示你的最快纪录、胜率和连胜。',
      note: '练习、有辅助和导入的游戏不计入纪录。',
      times: ['难度', '最快纪录', '胜率', '连胜'],
      scores: ['难度', '倒计时', '最高得分', '剩余时间'],
      bestScores: '最高得分',
      withFlags: '标雷',
      withoutFlags: '盲扫',
      replay: '回放',
      of: (wins, games) => `${games}\u00a0局 ${wins}\u00a0胜`,
      longest: (streak) => `最长 ${streak}`,
    },
  },
);

export function BestTimes(): VNode {
  return (
    <Dialog title={words.value.title} wide>
      <RecordTables />
    </Dialog>
  );
}

export function RecordTables(): VNode {
  const said = words.value;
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
  return entry(describeLevel(level), text.value.rules[rule].name);
}

function timeRow(records: Records): VNode[] {
  const { wins, games, streak, longestStreak } = records;
  return [
    levelEntry(records),
    records.bestTime ? timesEntry(records) : entry('–'),
    entry(`${Math.round((100 * wins) / games)}%`, words.value.of(wins, games)),
    entry(streak, words.value.longest(longestStreak)),
  ];
}

function timesEntry(records: Records): VNode {
  const { bestWithFlags, bestWithoutFlags } = records;
  const timeEntry = (best: Best, style: string): VNode =>
    entry(
      <button
        type="button"
        class="best-time"
        title={words.value.replay}
        onClick={() => void replayBest(records, best)}
      >
        {describeTime(best.timeMs)}
      </button>,
      `${style} · ${describeDate(best.date)}`,
    );
  return (
    <>
      {bestWithFlags && timeEntry(bestWithFlags, words.value.withFlags)}
      {bestWithoutFlags && timeEntry(bestWithoutFlags, words.value.withoutFlags)}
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
    entry(text.value.seconds(seconds)),
    entry(best.score, describeDate(best.date)),
    entry(describeTime(seconds * 1000 - best.timeMs)),
  ];
}
