import { effect } from '@preact/signals-core';
import { Memo } from '../storage/memo.ts';
import { session } from './current.ts';
import { pausedByPlayer } from './pause.ts';

/** The game that this tab held before it was reloaded. Failing that, the last one played resumes. */
export const ownGame = new Memo('sessionStorage', 'game');

/** That game again, if it was paused. */
export const pausedGame = new Memo('sessionStorage', 'paused');

const visited = new Memo('localStorage', 'visited');

/** Other pages of the same host share the names of locks. */
const LOCK_PREFIX = 'surefoot.game.';

/** On a first visit there is no game to resume, and so no reason to wait for the database. */
export function hasVisited(): boolean {
  return visited.read() !== undefined;
}

/** Without locks, as on plain HTTP, two tabs can open one game. Saving then keeps both apart. */
export async function gamesOpenElsewhere(): Promise<Set<string | undefined>> {
  return new Set((await heldLocks()).map(({ name }) => name?.slice(LOCK_PREFIX.length)));
}

export async function isOnlyTab(): Promise<boolean> {
  return new Set((await heldLocks()).map(({ clientId }) => clientId)).size <= 1;
}

async function heldLocks(): Promise<LockInfo[]> {
  const state = await navigator.locks?.query().catch(() => undefined);
  return state?.held?.filter(({ name }) => name?.startsWith(LOCK_PREFIX)) ?? [];
}

/** Marks each game as this tab's. The browser drops a lock when its tab dies, however it dies. */
export function claimGames(): void {
  effect(() => {
    const id = session.value.id.value;
    let release: (() => void) | undefined;
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    navigator.locks
      ?.request(LOCK_PREFIX + id, { mode: 'shared' }, () => held)
      .catch(() => undefined);
    ownGame.write(id);
    visited.write('');
    return release;
  });
  effect(() => pausedGame.write(pausedByPlayer.value ? session.value.id.value : undefined));
}
