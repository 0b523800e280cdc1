import type { VNode } from 'preact';
import { checkCountdown } from '../../../play/clock.ts';
import { newGameWith } from '../../game/commands.ts';
import { settings } from '../../shell/settings.ts';
import { translated } from '../../shell/words.ts';
import { NumberForm } from './number-form.tsx';

const words = translated(
  {
    title: 'Countdown',
    intro:
      'Each safe cell that you open scores 1. When time runs out or a mine goes off, a right flag adds 1 and a wrong one takes 1. A cleared board scores all its cells.',
    labels: { seconds: 'Seconds' },
  },
  {
    zh: {
      title: '倒计时',
      intro:
        '每翻开一个安全格得 1 分。时间用完或踩到雷时，每面插对的旗加 1 分，插错的扣 1 分。扫清雷区则所有格子都得分。',
      labels: { seconds: '秒数' },
    },
  },
);

export function CountdownDialog(): VNode {
  return (
    <NumberForm
      {...words.value}
      initial={{ seconds: settings.peek().countdownSeconds }}
      start={({ seconds }) =>
        newGameWith({ clockMode: 'countdown', countdownSeconds: checkCountdown(seconds) })
      }
    />
  );
}
