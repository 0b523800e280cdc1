import { translated } from '../text/text.ts';

export const words = translated(
  {
    title: 'Hint',
    thinking: 'Thinking…',
    idle: 'Play on, and ask again whenever you like.',
    somewhere: (from: string, to: string): string =>
      `There is a safe move in the lit area, between ${from} and ${to}.`,
    flagSomewhere: (from: string, to: string): string =>
      `One of your flags is wrong, in the lit area between ${from} and ${to}.`,
    look: (clues: readonly string[], usesMineCount: boolean): string => {
      const numbers =
        clues.length > 6
          ? 'the ringed numbers'
          : `the ${clues.length === 1 ? 'number' : 'numbers'} at ${clues.join(', ')}`;
      if (clues.length === 0) return 'Look at how many mines are left.';
      return `Look at ${numbers}${usesMineCount ? ', and at how many mines are left' : ''}.`;
    },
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
      somewhere: (from, to) => `亮起的区域里（${from} 到 ${to}）有一步是安全的。`,
      flagSomewhere: (from, to) => `亮起的区域里（${from} 到 ${to}）有一面旗插错了。`,
      look: (clues, usesMineCount) => {
        if (clues.length === 0) return '看看还剩几颗雷。';
        const numbers = clues.length > 6 ? '圈出的数字' : ` ${clues.join('、')} 的数字`;
        return `看看${numbers}${usesMineCount ? '，以及还剩几颗雷' : ''}。`;
      },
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
