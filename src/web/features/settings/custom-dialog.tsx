import type { VNode } from 'preact';
import { checkLevel, LONGEST_SIDE } from '../../../engine/level.ts';
import { newGameWith, session } from '../../game/current.ts';
import { area } from '../../shell/words.ts';
import { NumberForm } from './number-form.tsx';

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
