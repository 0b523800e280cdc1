import { inBackground } from '../notices/notices.ts';
import type * as GameStore from './game-store.ts';

/** The database and its schemas are a sixth of the page, and a first click needs neither. */
export function loadGameStore(): Promise<typeof GameStore | undefined> {
  return inBackground(import('./game-store.ts'));
}
