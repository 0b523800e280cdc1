import type { Commands } from '../../shell/commands.ts';
import { showDialog } from '../../shell/open-dialog.ts';
import { withWords } from '../../shell/words.ts';

export const roomCommands: Commands = {
  together: {
    run: () => showDialog(import('./host-dialog.tsx'), 'HostDialog'),
    menu: { group: 'start', label: (words) => words.together, note: (words) => words.togetherNote },
  },
  room: { run: async (wanted) => (await withWords(import('./enter.tsx'))).enterRoom(wanted) },
};
