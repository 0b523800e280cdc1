import { effect } from '@preact/signals-core';
import { inBackground } from '../../shell/notices.ts';
import { settings } from '../../shell/settings.ts';

export function loadSoundsOnceWanted(): void {
  let loading: Promise<unknown> | undefined;
  effect(() => {
    if (!settings.value.sound && !settings.value.music) return;
    loading ??= inBackground(import('./sounds.ts').then(({ startSounds }) => startSounds()));
  });
}
