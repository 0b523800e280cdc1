import type { ComponentChildren, VNode } from 'preact';
import { GRADES } from '../../../engine/rule.ts';
import { joinParts } from '../../../play/describe.ts';
import { type Best, groupKey, type Records } from '../../../play/records.ts';
import { describeDate } from '../../shell/dates.ts';
import { Note, Table } from '../../shell/widgets/controls.tsx';
import { useLoaded } from '../../shell/widgets/hooks.ts';
import { area, describeTime, text } from '../../shell/words.ts';
import { listGames } from '../../storage/read-games.ts';
import { listRecords } from '../../storage/records-store.ts';
import { byLevel, describeSize, replayStored } from './listed-games.ts';

const words = area('history');
const menus = area('menus');

export function RecordTables(): VNode {
  const said = words.value.bestTimes;
  const all = useLoaded(listRecords)?.slice().sort(byLevel);
  const scores = all
    ?.filter(({ countdown }) => countdown)
    .flatMap((records) => inOrder(records).map((best) => scoreRow(records, best)));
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
      <Note>{said.note}</Note>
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

function levelEntry({ level, rule }: Records, remark?: string | false): VNode {
  return entry(describeSize(level), joinParts(menus.value.rules[rule].name, remark));
}

function gradeName({ grade }: Best): string | undefined {
  return grade && text.value.grades[grade];
}

function inOrder({ bests }: Records): Best[] {
  const rank = ({ grade }: Best): number => (grade ? GRADES.indexOf(grade) : -1);
  return [...bests].sort(
    (a, b) =>
      rank(a) - rank(b) ||
      (a.seconds ?? 0) - (b.seconds ?? 0) ||
      Number(b.flagged) - Number(a.flagged),
  );
}

function timeRow(records: Records): VNode[] {
  const { countdown, bests, wins, games, streak, longestStreak } = records;
  return [
    levelEntry(records, countdown && words.value.bestTimes.scores[1]),
    countdown || bests.length === 0 ? (
      entry('–')
    ) : (
      <>{inOrder(records).map((best) => timeEntry(records, best))}</>
    ),
    entry(`${Math.round((100 * wins) / games)}%`, words.value.bestTimes.of({ wins, games })),
    entry(streak, words.value.bestTimes.longest({ streak: longestStreak })),
  ];
}

function timeEntry(records: Records, best: Best): VNode {
  const { replay, withFlags, withoutFlags } = words.value.bestTimes;
  return entry(
    <button
      type="button"
      class="link best-time"
      title={replay}
      onClick={() => void replayBest(records, best)}
    >
      {describeTime(best.timeMs)}
    </button>,
    joinParts(gradeName(best), best.flagged ? withFlags : withoutFlags, describeDate(best.date)),
  );
}

async function replayBest(records: Records, { date }: Best): Promise<void> {
  const [game] = (await listGames({ group: groupKey(records), shown: 'ranked' }, 1, date)) ?? [];
  if (game?.result.date === date) await replayStored(game.id);
}

function scoreRow(records: Records, best: Best): VNode[] {
  const { seconds = 0 } = best;
  return [
    levelEntry(records, gradeName(best)),
    entry(text.value.seconds({ seconds })),
    entry(best.score, describeDate(best.date)),
    entry(describeTime(seconds * 1000 - best.timeMs)),
  ];
}
