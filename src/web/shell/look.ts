import { computed, signal } from '@preact/signals-core';
import type { Art } from '../../board/art/art.ts';
import { classic } from '../../board/art/classic.ts';
import { mediaQuery } from './media.ts';
import { settings } from './settings.ts';

export type Look = 'classic' | 'light' | 'dark' | 'forced';

const prefersDark = mediaQuery('(prefers-color-scheme: dark)');
const forcedColours = mediaQuery('(forced-colors: active)');

export const wantedLook = computed((): Look => {
  const { theme } = settings.value;
  if (forcedColours.value) return 'forced';
  if (theme !== 'modern') return theme;
  return prefersDark.value ? 'dark' : 'light';
});

export const art = signal<Art>(classic);

/** Changes the pictures and the style sheet's colours together, once the pictures have loaded. */
export async function loadLook(look: Look): Promise<void> {
  const pictures = look === 'classic' ? classic : (await import('./modern-looks.ts')).modern[look];
  if (look !== wantedLook.peek()) return;
  art.value = pictures;
  const root = document.documentElement;
  root.dataset.look = look;
  const bar = getComputedStyle(root).getPropertyValue('--panel');
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', bar);
}
