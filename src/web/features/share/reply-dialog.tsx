import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { bbbv } from '../../../engine/bbbv.ts';
import { formatShareLink, LONGEST_LINK } from '../../../formats/links/share-link.ts';
import { endOf, judgeRace, type Run, type Shared } from '../../../play/challenge.ts';
import { Note, Table } from '../../shell/widgets/controls.tsx';
import { Dialog } from '../../shell/widgets/dialog.tsx';
import { useLoaded } from '../../shell/widgets/hooks.ts';
import { area, describeLevel } from '../../shell/words.ts';
import { transact } from '../../storage/database.ts';
import { rowOf } from '../../storage/game-rows.ts';
import { listGamesOn } from '../../storage/read-games.ts';
import { describeRun, describeVerdict } from './describe-run.ts';

const words = area('share');

type Reply = Shared & { readonly ghost: Run; readonly answers: Run };

/** The end of a challenge: both runs, and the winner. */
export function ReplyDialog(props: { reply: Shared }): VNode {
  const said = words.value;
  const reply = props.reply as Reply;
  const side = useLoaded(() => keepReply(reply), [reply]);
  // While this is open the address holds the reply, so that a reload shows it again.
  useLayoutEffect(() => {
    const link = formatShareLink(reply);
    if (link.length <= LONGEST_LINK) history.replaceState(null, '', link);
    return () => {
      if (location.hash === link)
        history.replaceState(null, '', location.pathname + location.search);
    };
  }, [reply]);
  const runs = { challenger: reply.answers, replier: reply.ghost };
  const isOwn = side === 'challenger' || side === 'replier';
  const [first, second] =
    side === 'replier'
      ? (['replier', 'challenger'] as const)
      : (['challenger', 'replier'] as const);
  const names = isOwn ? [said.you, said.friend] : [said.challenger, said.replier];
  const total = bbbv(reply.layout);
  return (
    <Dialog title={said.replyTitle}>
      {side && (
        <>
          <h3>
            {describeVerdict(
              runs[first],
              runs[second],
              isOwn ? said.ownVerdicts : said.otherVerdicts,
            )}
          </h3>
          <Table
            headings={[describeLevel(reply.layout), said.result]}
            rows={[first, second].map((each, at) => [names[at], describeRun(runs[each], total)])}
          />
          {isOwn && <Note>{said.inHistory}</Note>}
        </>
      )}
    </Dialog>
  );
}

/** Finds which of the two runs was played here, and notes the other beside it in the history. */
async function keepReply({
  layout,
  ghost,
  answers,
}: Reply): Promise<'challenger' | 'replier' | 'neither'> {
  for (const summary of await listGamesOn(layout)) {
    const { result, circumstances, imported } = summary;
    const isReplier =
      result.timeMs === ghost.timeMs && circumstances.rival?.timeMs === answers.timeMs;
    if (imported || !(isReplier || result.timeMs === answers.timeMs)) continue;
    if (isReplier) return 'replier';
    const reply = { rival: endOf(ghost), verdict: judgeRace(answers, ghost) };
    const others = circumstances.replies?.filter(({ rival }) => rival.timeMs !== ghost.timeMs);
    const replies = [...(others ?? []), reply];
    const answered = { ...summary, circumstances: { ...circumstances, replies } };
    await transact((all) => all.objectStore('games').put(rowOf(answered)));
    return 'challenger';
  }
  return 'neither';
}
