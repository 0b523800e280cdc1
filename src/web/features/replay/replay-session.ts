import type { Playback } from '../../../play/playback.ts';
import { Session } from '../../game/session.ts';
import type { UnfinishedWrite } from '../../storage/finish-write.ts';

/** Stands in for the tab's game while a replay is on the board. It takes no input and stores nothing. */
export class ReplaySession extends Session {
  override readonly behind: Session;

  constructor(playback: Playback, behind: Session) {
    super(playback);
    this.behind = behind;
    // The tab keeps its claim on the game, and a reload comes back to it.
    this.id.value = behind.id.peek();
    this.note({ practice: true, assisted: true });
  }

  override play(): undefined {}

  override save(): void {}

  override get unfinishedWrite(): UnfinishedWrite | undefined {
    return this.behind.unfinishedWrite;
  }
}
