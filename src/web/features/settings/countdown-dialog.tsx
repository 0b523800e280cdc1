import type { VNode } from 'preact';
import { checkCountdown } from '../../../play/clock.ts';
import { newGameWith } from '../../game/current.ts';
import { settings } from '../../shell/settings.ts';
import { area } from '../../shell/words.ts';
import { NumberForm } from './number-form.tsx';

const words = area('settings');

export function CountdownDialog(): VNode {
  return (
    <NumberForm
      {...words.value.countdown}
      initial={{ seconds: settings.peek().countdownSeconds }}
      start={({ seconds }) =>
        newGameWith({ clockMode: 'countdown', countdownSeconds: checkCountdown(seconds) })
      }
    />
  );
}
