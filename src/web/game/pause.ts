import { computed, signal } from '@preact/signals-core';
import { openDialog } from '../shell/open-dialog.ts';

export const pausedByPlayer = signal(false);

const pageHidden = signal(document.hidden);

document.addEventListener('visibilitychange', () => {
  pageHidden.value = document.hidden;
});

/** Only the player's own pause needs ending: the others end when the board is in view again. */
export const paused = computed(
  () => pausedByPlayer.value || pageHidden.value || openDialog.value !== undefined,
);
