import type { Language } from '../../locales/languages.ts';

const english = {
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
};

export const STAGE_WORDS: Record<Language, typeof english> = {
  en: english,
  zh: {
    somewhere: (from, to) => `亮起的区域里（${from} 到 ${to}）有一步是安全的。`,
    flagSomewhere: (from, to) => `亮起的区域里（${from} 到 ${to}）有一面旗插错了。`,
    look: (clues, usesMineCount) => {
      if (clues.length === 0) return '看看还剩几颗雷。';
      const numbers = clues.length > 6 ? '圈出的数字' : ` ${clues.join('、')} 的数字`;
      return `看看${numbers}${usesMineCount ? '，以及还剩几颗雷' : ''}。`;
    },
  },
};
