import { type ReadonlySignal, signal } from '@preact/signals-core';
import { onPixelRatioChange } from '../../board/dom.ts';

export function mediaQuery(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => (matches.value = list.matches));
  return matches;
}

/** Changes with the browser's zoom, and when the window moves to another screen. */
export const pixelRatio = signal(devicePixelRatio);

onPixelRatioChange(() => (pixelRatio.value = devicePixelRatio));

/** On a touch screen or a small one the game fills the page. Elsewhere it is a window on a desk. */
export const fillsPage = mediaQuery('(pointer: coarse), (max-width: 520px), (max-height: 400px)');
