import { computed } from '@preact/signals-core';
import { art } from './look.ts';
import { mediaQuery } from './media.ts';
import { settings } from './settings.ts';

const prefersStill = mediaQuery('(prefers-reduced-motion: reduce)');

/** Nothing may move: the look is the classic one, or the player or the system has said so. */
export const isStill = computed(
  () => !('look' in art.value) || !settings.value.motion || prefersStill.value,
);
