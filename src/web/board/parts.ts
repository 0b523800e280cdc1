import { part } from '../shell/dom.ts';

/** The area that the board may use. */
export const stage = part('.stage');

/** The part of the stage that the board covers. */
export const frame = part('.frame');

export const grid = part('[role=grid]');

/** Hands the keys back to the board, as after a menu or a dialog. */
export function focusBoard(): void {
  grid.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
}
