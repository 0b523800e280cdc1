import type { Position } from '../../../engine/position.ts';
import type { Commands } from '../../shell/commands.ts';
import { showDialog } from '../../shell/open-dialog.ts';

export const analysisCommands: Commands = {
  askMineCount: {
    run: (bytes: Uint8Array) =>
      showDialog(import('./mine-count-dialog.tsx'), 'MineCountDialog', { bytes }),
  },
  analysis: {
    run: (position?: Position) =>
      showDialog(import('./analysis-dialog.tsx'), 'AnalysisDialog', { position }),
    menu: { group: 'study', label: (words) => words.analysis },
  },
};
