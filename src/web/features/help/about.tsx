import type { VNode } from 'preact';
import { version } from '../../../../package.json';
import { Dialog } from '../../shell/widgets/dialog.tsx';
import { translated } from '../../shell/words.ts';

const words = translated(
  {
    title: 'About Surefoot',
    lines: [
      'The classic Minesweeper, on any device, offline.',
      'No ads, no account and no tracking. Your games stay on this device.',
      'Free software under the MIT licence, with its own art and music.',
    ],
  },
  {
    zh: {
      title: '关于 Surefoot',
      lines: [
        '经典扫雷，任何设备都能玩，离线也可以。',
        '没有广告，无需账号，不做跟踪。你的游戏记录只保存在这台设备上。',
        '这是采用 MIT 许可证的自由软件，美术和音乐均为原创。',
      ],
    },
  },
);

export function About(): VNode {
  return (
    <Dialog title={words.value.title}>
      <h3>Surefoot {version}</h3>
      {words.value.lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Dialog>
  );
}
