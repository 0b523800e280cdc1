import { indexAt } from '../../../engine/grid.ts';
import type { Game } from '../../../play/game.ts';
import type { Session } from '../../game/session.ts';
import { ask } from '../../solver/ask.ts';
import type { Advice } from '../../solver/methods.ts';

/** The solver's view of the position, with what the game promises about its first click. */
export async function adviceOn(game: Game, signal: AbortSignal): Promise<Advice | undefined> {
  const advice = await ask('advise', [game.position, game.setup.rule], signal);
  if (!advice || game.status !== 'ready') return advice;
  // No mine is laid until the first click, and then none under it.
  if (!game.layout) advice.mineChance.fill(0);
  return game.start ? { ...advice, best: indexAt(game.position, game.start) } : advice;
}

/** Stored at once, so that a reload cannot shake it off. */
export function markAssisted(helped: Session): void {
  if (helped.circumstances.peek().assisted) return;
  helped.note({ assisted: true });
  if (helped.isStored) helped.save();
}
