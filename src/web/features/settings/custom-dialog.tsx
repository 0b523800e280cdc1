import type { VNode } from 'preact';
import { checkLevel, LONGEST_SIDE } from '../../../engine/level.ts';
import { choice, newGameWith } from '../../game/commands.ts';
import { translated } from '../../shell/words.ts';
import { NumberForm } from './number-form.tsx';

const words = translated(
  {
    title: 'Custom Field',
    intro: `A side can be 1 to ${LONGEST_SIDE} cells long.`,
    labels: { width: 'Width', height: 'Height', mines: 'Mines' },
  },
  {
    zh: {
      title: '自定义雷区',
      intro: `每边可以是 1 到 ${LONGEST_SIDE} 格。`,
      labels: { width: '宽度', height: '高度', mines: '雷数' },
    },
  },
);

export function CustomDialog(): VNode {
  return (
    <NumberForm
      {...words.value}
      initial={choice.peek().level}
      start={(level) => newGameWith({ level: checkLevel(level) })}
    />
  );
}
