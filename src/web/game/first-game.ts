import { effect } from '@preact/signals-core';
import { inBackground } from '../shell/notices.ts';
import { withWords } from '../shell/words.ts';
import { loadGameStore } from '../storage/load-game-store.ts';
import { newGame, resume } from './commands.ts';
import { session } from './current.ts';
import { handOverOnLeaving, takeHandover } from './handover.ts';
import { pausedByPlayer } from './pause.ts';
import { claimGames, gamesOpenElsewhere } from './tabs.ts';
import { hasVisited, noteVisit, ownGame, pausedGame } from './visit.ts';

/** A database that another tab blocks never answers. The game must not wait for it. */
const LONGEST_WAIT_MS = 2000;

/** Sets up the game that the page opens with: a link's, an unfinished one, or a new one. */
export async function openFirstGame(): Promise<void> {
  newGame();
  const resuming = resumeLastGame();
  if (hasVisited()) {
    await Promise.race([resuming, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
  }
  if (location.search || location.hash) await followLink();
  addEventListener('hashchange', () => void followLink());
  followTags();
  claimGames();
  noteVisit();
  handOverOnLeaving();
}

function followLink(): Promise<void> {
  return inBackground(
    withWords(import('../features/files/open-link.ts')).then(({ openLink }) => openLink()),
  );
}

/** A daily board and a race each bring a strip, however the game came to be on screen. */
function followTags(): void {
  effect(() => {
    if (session.value.circumstances.peek().tag)
      void inBackground(
        withWords(import('../features/share/tag-strip.tsx')).then(({ showTagStrips }) =>
          showTagStrips(),
        ),
      );
  });
}

async function resumeLastGame(): Promise<void> {
  const own = ownGame.read();
  const paused = pausedGame.read();
  const blank = session.peek();
  const store = await loadGameStore();
  const handover = takeHandover();
  if (handover) await store?.finishWrite(handover);
  const [summaries, elsewhere] = await Promise.all([store?.listResumable(), gamesOpenElsewhere()]);
  const ids = summaries?.map(({ id }) => id) ?? [];
  const inOrder = [...ids.filter((id) => id === own), ...ids.filter((id) => !elsewhere.has(id))];
  // With a slow database the player may have gone ahead, and that game must not be snatched away.
  const stillWaiting = (): boolean => session.peek() === blank && !blank.isStored;
  for (const candidate of inOrder) {
    if (await resume(candidate, stillWaiting)) break;
  }
  if (session.peek().id.peek() === paused) pausedByPlayer.value = true;
}
