import type { Commands } from '../../shell/commands.ts';
import { showDialog } from '../../shell/open-dialog.ts';

export const historyCommands: Commands = {
  bestTimes: {
    run: () => showDialog(import('./best-times.tsx'), (code) => code.BestTimes),
    menu: { group: 'stored', label: (words) => words.bestTimes },
  },
  history: {
    run: (shown?: 'imported') =>
      showDialog(import('./history-dialog.tsx'), (code) => {
        if (shown) code.turnToImported();
        return code.HistoryDialog;
      }),
    menu: { group: 'stored', label: (words) => words.history },
  },
  unfinished: {
    run: () => showDialog(import('./unfinished-games.tsx'), (code) => code.UnfinishedGames),
    menu: { group: 'stored', label: (words) => words.unfinished },
  },
};
