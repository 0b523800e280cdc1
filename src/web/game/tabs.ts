import { effect } from '@preact/signals-core';
import { session } from './current.ts';

/** Other pages of the same host share the names of locks. */
const LOCK_PREFIX = 'surefoot.game.';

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
    return release;
  });
}
