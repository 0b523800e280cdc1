import { create } from '../../../board/dom.ts';
import type { Review } from '../../../coach/review.ts';
import type { Recording } from '../../../play/setup.ts';
import { board } from '../../game/board.ts';
import { ended, session } from '../../game/current.ts';
import { addClass } from '../../shell/add-class.ts';
import { runCommand } from '../../shell/commands.ts';
import { onPress, part } from '../../shell/dom.ts';
import { fillsPage } from '../../shell/media.ts';
import { type Stop, showWhile, stopAll } from '../../shell/watch.ts';
import { language, text } from '../../shell/words.ts';
import './verdict-line.css';

/** In CSS pixels. With less room under the window, the line lies over its title. */
const ROOM_NEEDED = 48;

/** Says why each game was lost. It takes no room from the board, and a restart never waits for it. */
export function mountVerdictLine(): void {
  showWhile(
    () => ended.value && ([ended.value, language.value, fillsPage.value] as const),
    async ([{ status, timedOut }, spoken, inTools], stale) => {
      if (status !== 'lost' || timedOut) return undefined;
      const { recording } = session.current;
      const { askAbout } = await import('../../solver/ask-about.ts');
      const review = await askAbout('review', recording, stale, { language: spoken });
      const { lightVerdict } = await import('./verdict-lights.ts');
      return review && (() => stopAll(show(review, recording, inTools), lightVerdict(review)));
    },
  );
}

function show(review: Review, recording: Recording, inTools: boolean): Stop {
  const { verdict, text: reason, moves } = review;
  const label = create('b', { class: 'link' }, text.value.review);
  const line = create('button', { class: 'verdict', 'data-verdict': verdict }, `${reason} `, label);
  onPress(line, () => void runCommand('replay', recording, moves.at(-1)?.input));
  const roomBelow =
    part('main').getBoundingClientRect().bottom - part('.window').getBoundingClientRect().bottom;
  line.classList.toggle('below', roomBelow >= ROOM_NEEDED);
  const parent = part(inTools ? '.tools' : '.window');
  parent.append(line);
  board.say(reason);
  return stopAll(addClass(parent, 'has-verdict'), () => line.remove());
}
