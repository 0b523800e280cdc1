import type { VNode } from 'preact';
import { resume } from '../../game/commands.ts';
import { session } from '../../game/current.ts';
import { describeDate } from '../../shell/dates.ts';
import { closeDialog } from '../../shell/open-dialog.ts';
import { Dialog } from '../../shell/widgets/dialog.tsx';
import { useLoaded } from '../../shell/widgets/use-loaded.ts';
import { describeLevel, text, translated } from '../../shell/words.ts';
import { listResumable } from '../../storage/read-games.ts';

const words = translated(
  {
    title: 'Unfinished Games',
    none: 'You have no other unfinished game. One is kept here when you open a link or a file, or play in another tab.',
  },
  {
    zh: {
      title: '未完成的游戏',
      none: '没有其他未完成的游戏。打开链接或文件，或在别的标签页里玩时，原来的游戏会保留在这里。',
    },
  },
);

export function UnfinishedGames(): VNode {
  const others = useLoaded(listResumable)?.filter(({ id }) => id !== session.value.id.value);
  return (
    <Dialog title={words.value.title}>
      {others?.length === 0 && <p>{words.value.none}</p>}
      {others?.map(({ id, result, resumableAt = result.date }) => (
        <p class="field" key={id}>
          <span id={`game-${id}`}>
            {describeLevel(result.level)} · {text.value.seconds(Math.floor(result.timeMs / 1000))}
            <small>{describeDate(resumableAt, 'short')}</small>
          </span>
          <button
            type="button"
            class="button"
            aria-describedby={`game-${id}`}
            onClick={() => void resume(id).then(closeDialog)}
          >
            {text.value.resume}
          </button>
        </p>
      ))}
    </Dialog>
  );
}
