import type { Shared } from '../../../play/challenge.ts';
import { whileOnBoard } from '../../game/current.ts';
import type { Commands } from '../../shell/commands.ts';
import { showDialog } from '../../shell/open-dialog.ts';
import { withWords } from '../../shell/words.ts';

export const RACE_TAG = 'race:';

export const shareCommands: Commands = {
  share: {
    run: () => showDialog(import('./share-dialog.tsx'), (code) => code.ShareDialog),
    menu: { group: 'stored', label: (words) => words.share },
  },
  openShared: {
    run: async (shared: Shared) => (await import('./start-shared.ts')).startShared(shared),
  },
};

/** A race brings its strip, however the game came to be on screen. */
export function followRaces(): void {
  whileOnBoard(async (racer) => {
    const { tag } = racer.circumstances;
    if (!tag?.startsWith(RACE_TAG)) return undefined;
    return (await withWords(import('./race-strip.tsx'))).raceStripFor(racer, tag);
  });
}
