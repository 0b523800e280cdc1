import { showReplay } from '../replay/show-replay.ts';
import { session } from '../session/current.ts';

/** Replays the game on the board. The viewer brings the review with it. */
export function reviewGame(): void {
  showReplay(session.peek().game.recording);
}
