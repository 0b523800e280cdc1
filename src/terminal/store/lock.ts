import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { checkSync, lockSync } from 'proper-lockfile';

/** A lock that has not been renewed for this long is free: its process was killed or suspended. */
const STALE_MS = 3000;

const OPTIONS = { stale: STALE_MS, realpath: false };

/** Locks a file, which need not exist yet, unless another process has. Gives the way to unlock. */
export function takeLock(path: string): () => void {
  let release: (() => void) | undefined;
  // By default, losing a lock while suspended would crash the game when it continues.
  const onCompromised = (): void => (release = undefined);
  mkdirSync(dirname(path), { recursive: true });
  try {
    release = lockSync(path, { ...OPTIONS, onCompromised });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
  }
  return () => release?.();
}

export function isLocked(path: string): boolean {
  return checkSync(path, OPTIONS);
}
