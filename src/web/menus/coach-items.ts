import { botPlaying, toggleBot } from '../bot/watch.tsx';
import { chancesShown, toggleChances } from '../chances/overlay.tsx';
import type { MenuItem } from './menu-items.ts';
import { words } from './words.ts';

export function coachItems(): MenuItem[][] {
  const { chances, watchBot } = words.value;
  return [
    [
      {
        kind: 'checkbox',
        label: chances,
        key: 'C',
        checked: chancesShown.value,
        run: toggleChances,
      },
      { kind: 'checkbox', label: watchBot, key: 'B', checked: botPlaying.value, run: toggleBot },
    ],
  ];
}
