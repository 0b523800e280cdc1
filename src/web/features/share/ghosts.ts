// A race is a game whose tag names a challenge. The challenge is kept as its link, which checks itself.

import { seededRandom } from '../../../dealer/random.ts';
import type { Layout } from '../../../engine/layout.ts';
import { formatShareLink, parseShareLink } from '../../../formats/links/share-link.ts';
import { attempt } from '../../../formats/opened.ts';
import { endOf, type Run, type Shared } from '../../../play/challenge.ts';
import type { Circumstances } from '../../../play/result.ts';
import { randomSeed } from '../../../play/setup.ts';
import { session } from '../../game/current.ts';
import { transact } from '../../storage/database.ts';
import { RACE_TAG } from './commands.ts';

/** So that a race needs no storage until the page is reloaded. */
const known = new Map<string, Run | undefined>();

/** After a backup has moved a race, only its rival's result is left to race against. */
export async function findGhost({ tag = '', rival }: Circumstances): Promise<Run | undefined> {
  if (known.has(tag)) return known.get(tag);
  const link = await transact<unknown>((all) => all.objectStore('files').get(tag));
  const stored = attempt(() => parseShareLink(String(link)));
  return stored instanceof Error ? rival : stored.ghost;
}

/** Starts the board of a link or its file, as a race if it brings a ghost. */
export async function startShared(shared: Shared): Promise<void> {
  const { layout, start, grade, ghost } = shared;
  const board = { layout, start, ...(grade && { grade, rule: 'no-guess' as const }) };
  if (!ghost) return session.start(board);
  const prefix = raceTagOf(layout);
  await session.saver.flush();
  const earlier = (await session.store.listTagged(prefix)).filter(({ result }) => result.score > 0);
  const unfinished = earlier.find(
    ({ resumableAt, circumstances }) => resumableAt && circumstances.rival?.timeMs === ghost.timeMs,
  );
  if (unfinished && (await session.resume(unfinished.id))) return undefined;
  const tag = prefix + randomSeed();
  known.set(tag, ghost);
  void transact((all) => all.objectStore('files').put(formatShareLink(shared), tag));
  // A second try is made on a board that the player has seen.
  const circumstances = { tag, rival: endOf(ghost), assisted: earlier.length > 0 };
  return session.start({ ...board, clock: { mode: 'stopwatch' } }, circumstances);
}

/** What the tag of every race on a board begins with. */
function raceTagOf({ width, isMine }: Layout): string {
  return `${RACE_TAG}${seededRandom(`${width} ${isMine.join('')}`)(2 ** 31)}:`;
}
