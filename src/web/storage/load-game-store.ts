import { inBackground } from '../shell/notices.ts';
import type * as GameStore from './game-store.ts';

/** Kept, so that a failure to load is told once and not with every move. */
let loading: Promise<typeof GameStore | undefined> | undefined;

/** The database and its schemas are a sixth of the page, and a first click needs neither. */
export function loadGameStore(): Promise<typeof GameStore | undefined> {
  loading ??= inBackground(import('./game-store.ts'));
  return loading;
}
