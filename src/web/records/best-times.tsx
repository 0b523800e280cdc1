import type { VNode } from 'preact';
import { levelName, NAMED_LEVELS } from '../../engine/level.ts';
import type { Best, Records } from '../../play/records.ts';
import { Dialog } from '../dialogs/dialog.tsx';
import { useLoaded } from '../dialogs/use-loaded.ts';
import { listRecords } from '../storage/records-store.ts';
import { describeLevel, describeTime, text, translated } from '../text/text.ts';
import { describeDate } from './dates.ts';

const words = translated(
  {
    title: 'Best Times',
    none: 'Finish a game, and your best times, win rates and streaks will be here.',
    note: 'Practice games and assisted games set no records.',
    times: ['Level', 'Best time', 'Won', 'Streak'],
    scores: ['Level', 'Countdown', 'Best score', 'Time left'],
    bestScores: 'Best Scores',
    of: (wins: number, games: number) => `${wins} of ${games}`,
    longest: (streak: number) => `longest ${streak}`,
  },
  {
    zh: {
      title: '扫雷英雄榜',
      none: '完成一局之后，这里会显示你的最快纪录、胜率和连胜。',
      note: '练习和有辅助的游戏不计入纪录。',
      times: ['难度', '最快纪录', '胜率', '连胜'],
      scores: ['难度', '倒计时', '最高得分', '剩余时间'],
      bestScores: '最高得分',
      of: (wins, games) => `${games} 局 ${wins} 胜`,
      longest: (streak) => `最长 ${streak}`,
    },
  },
);

export function BestTimes(): VNode {
  const said = words.value;
  const all = useLoaded(listRecords)?.toSorted(byLevel);
  const scores = all?.flatMap((records) =>
    Object.entries(records.bestScores).map(([seconds, best]) => scoreRow(records, +seconds, best)),
  );
  return (
    <Dialog title={said.title} wide>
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
    </Dialog>
  );
}

/** A figure, and a remark under it. */
type Entry = readonly [string, string?];

function byLevel(a: Records, b: Records): number {
  const names = Object.keys(NAMED_LEVELS);
  const rank = ({ level }: Records): number => {
    const name = levelName(level);
    return name ? names.indexOf(name) : names.length + level.width * level.height;
  };
  return rank(a) - rank(b);
}

function levelEntry({ level, rule }: Records): Entry {
  return [describeLevel(level), text.value.rules[rule].name];
}

function timeRow(records: Records): Entry[] {
  const { bestTime, wins, games, streak, longestStreak } = records;
  return [
    levelEntry(records),
    bestTime ? [describeTime(bestTime.timeMs), describeDate(bestTime.date)] : ['–'],
    [`${Math.round((100 * wins) / games)}%`, words.value.of(wins, games)],
    [`${streak}`, words.value.longest(longestStreak)],
  ];
}

function scoreRow(records: Records, seconds: number, best: Best): Entry[] {
  return [
    levelEntry(records),
    [text.value.seconds(seconds)],
    [`${best.score}`, describeDate(best.date)],
    [describeTime(seconds * 1000 - best.timeMs)],
  ];
}

function Table({ headings, rows }: { headings: string[]; rows: Entry[][] }): VNode {
  return (
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.join()}>
            {row.map(([figure, remark], column) => (
              <td key={headings[column]}>
                {figure} <small>{remark}</small>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
