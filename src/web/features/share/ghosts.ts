// A race is a game whose tag names a challenge. The challenge is kept as its link, which checks itself.

import { formatShareLink, parseShareLink } from '../../../formats/links/share-link.ts';
import type { Run, Shared } from '../../../play/challenge.ts';
import { randomSeed } from '../../../play/setup.ts';
import { session } from '../../game/current.ts';
import { transact } from '../../storage/database.ts';
import { RACE_TAG } from './commands.ts';

/** So that a race needs no storage until the page is reloaded. */
const known = new Map<string, Run | undefined>();

/** Gives the tag for the game. */
function keepGhost(challenge: Shared): string {
  const tag = RACE_TAG + randomSeed();
  known.set(tag, challenge.ghost);
  void transact((all) => all.objectStore('files').put(formatShareLink(challenge), tag));
  return tag;
}

/** Without its ghost, as after a backup has moved it, a race goes on as a practice game. */
export async function findGhost(tag: string): Promise<Run | undefined> {
  if (known.has(tag)) return known.get(tag);
  const link = await transact<unknown>((all) => all.objectStore('files').get(tag));
  try {
    return parseShareLink(String(link)).ghost;
  } catch {
    return undefined;
  }
}

/** Starts the board of a link or its file, as a race if it brings a ghost. */
export function startShared(shared: Shared): void {
  const { layout, start, grade, ghost } = shared;
  const board = { layout, start, ...(grade && { grade, rule: 'no-guess' as const }) };
  if (ghost) session.start({ ...board, clock: { mode: 'stopwatch' } }, keepGhost(shared));
  else session.start(board);
}
