import { hasVisited } from '../../game/visit.ts';
import { StoredValue } from '../../shell/stored-value.ts';

/** Kept until the first move, since a first visit may only be to install the game. */
export const offerStands = new StoredValue('localStorage', 'newcomer');

// Both are read at once: before this visit is noted, and before a link leaves the address.
export const isNewcomer = !hasVisited() || offerStands.read() !== undefined;
export const cameByLink = location.search !== '';
