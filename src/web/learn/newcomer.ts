import { hasVisited } from '../session/tabs.ts';
import { Memo } from '../storage/memo.ts';

/** Kept while the tutorial is on offer, since a first visit may only be to install the game. */
export const offerStands = new Memo('localStorage', 'newcomer');

/** Read at once, before this visit is noted. Whoever follows a link has come for its game. */
export const isNewcomer = (!hasVisited() || offerStands.read() !== undefined) && !location.search;
