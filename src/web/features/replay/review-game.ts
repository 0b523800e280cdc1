import { session } from '../../game/current.ts';
import { showReplay } from './show-replay.ts';

/** Replays the game on the board. The viewer brings the review with it. */
export function reviewGame(): void {
  showReplay(session.peek().game.recording);
}
