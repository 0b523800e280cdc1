import { translated } from '../../shell/words.ts';

export const words = translated(
  {
    title: 'Hint',
    thinking: 'Thinking…',
    idle: 'Play on, and ask again whenever you like.',
    notCertain: (cell: string): string =>
      `The numbers do not settle ${cell}: it could be a mine, or safe.`,
    pickCell: 'Put the cursor on a flag or a covered cell, or flag one, and ask again.',
    next: { clues: 'Which Clues?', why: 'Why?', more: 'Go On', play: 'Play It', hint: 'Hint' },
  },
  {
    zh: {
      title: '提示',
      thinking: '正在思考…',
      idle: '继续玩吧，随时可以再问。',
      notCertain: (cell) => `现有的数字定不了 ${cell}：它可能是雷，也可能安全。`,
      pickCell: '请先把光标移到旗子或未翻开的格子上，或插一面旗，然后再问。',
      next: {
        clues: '看哪些数字？',
        why: '为什么？',
        more: '继续',
        play: '就这么走',
        hint: '提示',
      },
    },
  },
);
