import type { VNode } from 'preact';
import { checkLevel, LONGEST_SIDE } from '../../../engine/level.ts';
import { checkCountdown } from '../../../play/clock.ts';
import { newGameWith, session } from '../../game/current.ts';
import { settings } from '../../shell/settings.ts';
import { NumberForm } from '../../shell/widgets/number-form.tsx';
import { area } from '../../shell/words.ts';

const words = area('settings');

export function CustomDialog(): VNode {
  return (
    <NumberForm
      {...words.value.custom}
      intro={words.value.custom.intro({ limit: LONGEST_SIDE })}
      initial={session.choice.level}
      start={(level) => newGameWith({ level: checkLevel(level) })}
    />
  );
}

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
