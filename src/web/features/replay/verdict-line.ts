import { effect } from '@preact/signals-core';
import { create } from '../../../board/dom.ts';
import type { Review } from '../../../coach/review.ts';
import type { Recording } from '../../../play/recording.ts';
import { board } from '../../game/board.ts';
import { ended } from '../../game/current.ts';
import { runCommand } from '../../shell/commands.ts';
import { onPress, part } from '../../shell/dom.ts';
import { fillsPage } from '../../shell/media.ts';
import { inBackground } from '../../shell/notices.ts';
import { language, text } from '../../shell/words.ts';
import './verdict-line.css';

/** In CSS pixels. With less room under the window, the line lies over its title. */
const ROOM_NEEDED = 48;

/** Says why each game was lost. It takes no room from the board, and a restart never waits for it. */
export function mountVerdictLine(): void {
  effect(() => {
    const game = ended.value;
    if (game?.status !== 'lost' || game.timedOut) return undefined;
    const { recording } = game;
    const options = { language: language.value };
    const inTools = fillsPage.value;
    const stale = new AbortController();
    const judge = async (): Promise<void> => {
      const { ask } = await import('../../solver/ask.ts');
      const review = await ask('review', [recording, options], stale.signal);
      if (!review || stale.signal.aborted) return;
      const line = show(review, recording, inTools);
      stale.signal.addEventListener('abort', () => line.remove());
    };
    void inBackground(judge());
    return () => stale.abort();
  });
}

function show(review: Review, recording: Recording, inTools: boolean): Element {
  const { verdict, text: reason, moves } = review;
  const label = create('b', {}, text.value.review);
  const line = create('button', { class: 'verdict', 'data-verdict': verdict }, `${reason} `, label);
  onPress(line, () => void runCommand('replay', recording, moves.at(-1)?.input));
  const roomBelow =
    part('main').getBoundingClientRect().bottom - part('.window').getBoundingClientRect().bottom;
  line.classList.toggle('below', roomBelow >= ROOM_NEEDED);
  part(inTools ? '.tools' : '.window').append(line);
  board.say(reason);
  return line;
}
