import { lightsOverlay } from '../../../board/overlays/lights.ts';
import type { Review } from '../../../coach/review.ts';
import type { Lights } from '../../../play/view.ts';
import { board } from '../../game/board.ts';
import type { Stop } from '../../shell/watch.ts';

/** The cells that a verdict names. */
export function lightsOf({ verdict, moves, flag, better }: Review): Lights {
  const fatal = verdict === 'won' || verdict === 'unfinished' ? [] : moves.slice(-1);
  return { cells: [...fatal, ...(flag ? [flag] : [])], move: better };
}

/** With no labels and no scrolling, which would move the board under a quick restart's click. */
export function lightVerdict(review: Review): Stop {
  const { show, remove } = board.addOverlay(lightsOverlay());
  show(lightsOf(review), false);
  return remove;
}
