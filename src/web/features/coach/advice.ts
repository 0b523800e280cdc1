import { indexAt } from '../../../engine/grid.ts';
import type { GameView } from '../../../play/view.ts';
import { session, standIn } from '../../game/current.ts';
import { ask } from '../../solver/ask.ts';
import type { Advice } from '../../solver/methods.ts';

/** The solver's view of the position, with what the game promises about its first click. */
export async function adviceOn(game: GameView, signal: AbortSignal): Promise<Advice | undefined> {
  const advice = await ask('advise', [game.position, game.setup.rule], signal);
  if (!advice || game.status !== 'ready') return advice;
  // No mine is laid until the first click, and then none under it.
  if (!game.layout) advice.mineChance.fill(0);
  if (!game.start) return advice;
  const best = indexAt(game.position, game.start);
  advice.mineChance[best] = 0;
  return { ...advice, best };
}

/** Asking for help ends the player's own pause, since the answer is on the board. */
export function unpause(): void {
  if (!standIn.peek() && session.current.pausedByPlayer) session.togglePause();
}
