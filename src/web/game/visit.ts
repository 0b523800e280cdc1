// What a page leaves in web storage for the next one to begin with.

import { effect } from '@preact/signals-core';
import { StoredValue } from '../shell/stored-value.ts';
import { session } from './current.ts';
import { pausedByPlayer } from './pause.ts';

/** The game that this tab held before it was reloaded. Failing that, the last one played resumes. */
export const ownGame = new StoredValue('sessionStorage', 'game');

/** That game again, if it was paused. */
export const pausedGame = new StoredValue('sessionStorage', 'paused');

const visited = new StoredValue('localStorage', 'visited');

/** On a first visit there is no game to resume, and so no reason to wait for the database. */
export function hasVisited(): boolean {
  return visited.read() !== undefined;
}

export function noteVisit(): void {
  visited.write('');
  effect(() => ownGame.write(session.value.id.value));
  effect(() => {
    const { id, behind } = session.value;
    // A replay lifts the pause for itself alone.
    if (!behind) pausedGame.write(pausedByPlayer.value ? id.value : undefined);
  });
}
