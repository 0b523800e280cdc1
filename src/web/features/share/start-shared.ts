import type { Shared } from '../../../play/challenge.ts';
import { session } from '../../game/current.ts';
import { keepGhost } from './ghosts.ts';

/** Starts the board of a link or its file, as a race if it brings a ghost. */
export function startShared(shared: Shared): void {
  const { layout, start, grade, ghost } = shared;
  const board = { layout, start, ...(grade && { grade, rule: 'no-guess' as const }) };
  if (ghost) session.start({ ...board, clock: { mode: 'stopwatch' } }, keepGhost(shared));
  else session.start(board);
}
