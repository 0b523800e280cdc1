import { inBackground } from '../notices/notices.ts';
import { loadGameStore } from '../storage/load-game-store.ts';
import { newGame, resume } from './commands.ts';
import { session } from './current.ts';
import { claimGames, gamesOpenElsewhere, hasVisited, ownGame } from './tabs.ts';

/** A database that another tab blocks never answers. The game must not wait for it. */
const LONGEST_WAIT_MS = 2000;

/** Sets up the game that the page opens with: a link's, an unfinished one, or a new one. */
export async function openFirstGame(): Promise<void> {
  newGame();
  const resuming = resumeLastGame();
  if (hasVisited()) {
    await Promise.race([resuming, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
  }
  if (location.search) {
    await inBackground(import('./open-link.ts').then(({ openLink }) => openLink()));
  }
  claimGames();
}

async function resumeLastGame(): Promise<void> {
  const own = ownGame();
  const blank = session.peek();
  const store = await loadGameStore();
  const [summaries, elsewhere] = await Promise.all([store?.listResumable(), gamesOpenElsewhere()]);
  const ids = summaries?.map(({ id }) => id) ?? [];
  const inOrder = [...ids.filter((id) => id === own), ...ids.filter((id) => !elsewhere.has(id))];
  for (const candidate of inOrder) {
    const playerWentAhead = session.peek() !== blank || blank.isStored;
    if (playerWentAhead || (await resume(candidate))) return;
  }
}
