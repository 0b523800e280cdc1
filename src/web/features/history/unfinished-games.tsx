import type { VNode } from 'preact';
import { resume } from '../../game/commands.ts';
import { session } from '../../game/current.ts';
import { describeDate } from '../../shell/dates.ts';
import { closeDialog } from '../../shell/open-dialog.ts';
import { Dialog } from '../../shell/widgets/dialog.tsx';
import { useLoaded } from '../../shell/widgets/use-loaded.ts';
import { area, describeLevel, text } from '../../shell/words.ts';
import { listResumable } from '../../storage/read-games.ts';

const words = area('history');

export function UnfinishedGames(): VNode {
  const others = useLoaded(listResumable)?.filter(({ id }) => id !== session.value.id.value);
  return (
    <Dialog title={words.value.unfinishedGames.title}>
      {others?.length === 0 && <p>{words.value.unfinishedGames.none}</p>}
      {others?.map(({ id, result, resumableAt = result.date }) => (
        <p class="field" key={id}>
          <span id={`game-${id}`}>
            {describeLevel(result.level)} ·{' '}
            {text.value.seconds({ seconds: Math.floor(result.timeMs / 1000) })}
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
