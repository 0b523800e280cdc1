import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { lockSync } from 'proper-lockfile';

/** A lock that has not been renewed for this long is free: its process was killed or suspended. */
const STALE_MS = 3000;

/** The release function of each lock that this process holds. */
const held = new Map<string, () => void>();

/** Locks a file, which need not exist yet. False if another process has the lock. */
export function takeLock(path: string): boolean {
  if (held.has(path)) return true;
  mkdirSync(dirname(path), { recursive: true });
  // By default, losing a lock while suspended would crash the game when it continues.
  const onCompromised = (): boolean => held.delete(path);
  try {
    held.set(path, lockSync(path, { stale: STALE_MS, realpath: false, onCompromised }));
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOCKED') return false;
    throw error;
  }
}

export function releaseLock(path: string): void {
  const release = held.get(path);
  held.delete(path);
  release?.();
}
