import type { FunctionComponent } from 'preact';
import type { Position } from '../../../engine/position.ts';
import { session } from '../../game/current.ts';
import { showDialog } from '../../shell/open-dialog.ts';
import { markAssisted } from '../coach/advice.ts';

export function showAnalysis(position: Position): void {
  showDialog(loadBoard(() => position));
}

/** Paused or not, a game in play is helped by this. It is marked only once the board has loaded. */
export function analyseGame(): void {
  showDialog(
    loadBoard(() => {
      const current = session.peek();
      if (current.game.status === 'playing') markAssisted(current);
      return current.game.position;
    }),
  );
}

async function loadBoard(take: () => Position): Promise<FunctionComponent> {
  const { analysisOf } = await import('./analysis-dialog.tsx');
  return analysisOf(take());
}
