import type { Shared } from '../../../play/challenge.ts';
import { startPractice } from '../../game/commands.ts';
import { keepGhost } from './ghosts.ts';

/** Starts the board of a link or its file, as a race if it brings a ghost. */
export function startShared(shared: Shared): void {
  const { layout, start, grade, ghost } = shared;
  const board = { layout, start, ...(grade && { grade, rule: 'no-guess' as const }) };
  if (ghost) startPractice({ ...board, clock: { mode: 'stopwatch' } }, keepGhost(shared));
  else startPractice(board);
}
