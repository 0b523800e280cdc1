import type { Recording } from '../../../play/setup.ts';
import { isOver, replay, session } from '../../game/current.ts';
import type { Commands } from '../../shell/commands.ts';
import { withWords } from '../../shell/words.ts';

async function showReplay(recording: Recording, input?: number): Promise<void> {
  await (await withWords(import('./open-viewer.tsx'))).openViewer(recording, input);
}

export const replayCommands: Commands = {
  replay: { run: showReplay },
  review: {
    run: () => showReplay(session.current.recording),
    enabled: () => isOver.value && !replay.value,
    menu: { group: 'study', label: (words) => words.replay },
  },
};
