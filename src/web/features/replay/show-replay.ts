import type { Recording } from '../../../play/recording.ts';
import { inBackground } from '../../shell/notices.ts';
import { withWords } from '../../shell/words.ts';
import type { ReplayOptions } from './viewer.ts';

/** Shows a game on the board, in front of the one that is being played. The viewer loads now. */
export function showReplay(recording: Recording, options: ReplayOptions = {}): void {
  void inBackground(
    withWords(import('./open-viewer.tsx')).then(({ openViewer }) => openViewer(recording, options)),
  );
}
