import type { Position } from '../../../engine/position.ts';
import { replay, session, watchShown } from '../../game/current.ts';
import type { Commands } from '../../shell/commands.ts';
import { showDialog } from '../../shell/open-dialog.ts';

export const analysisCommands: Commands = {
  analysis: {
    run: (position?: Position) =>
      showDialog(import('./analysis-dialog.tsx'), ({ analysisOf }) => {
        // Paused or not, a game in play is helped by this.
        if (!position && !replay.peek()) session.markAssisted();
        return analysisOf(position ?? watchShown().position);
      }),
    menu: { group: 'study', label: (words) => words.analysis },
  },
};
