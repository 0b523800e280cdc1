import type { Language } from '../../locales/languages.ts';

const english = {
  won: (guesses: number): string =>
    guesses === 0
      ? 'Won without a single guess.'
      : `Won, after ${guesses} ${guesses === 1 ? 'guess' : 'guesses'}.`,
  unfinished: 'This game was not played to its end.',
  timeUp: 'Time ran out before the board was cleared.',
  wrongFlag: (flag: string, chord: string): string =>
    `The flag on ${flag} was wrong, so the chord at ${chord} opened a mine.`,
  provenMine: (cell: string): string => `The numbers proved that ${cell} was a mine.`,
  toss: (cell: string): string =>
    `Bad luck: ${cell} was a 50/50 that nothing could ever have settled.`,
  missedSafe: (cell: string, safe: string): string =>
    `There was no need to guess at ${cell}: the numbers proved that ${safe} was safe.`,
  poorGuess: (cell: string, chance: string, better: string, betterChance: string): string =>
    `You had to guess, but the chance of a mine was ${chance} at ${cell} and only ${betterChance} at ${better}.`,
  badLuck: (cell: string, chance: string): string =>
    `Bad luck: you had to guess, and ${cell}, at ${chance}, was a fair choice.`,
};

export type ReviewWords = typeof english;

const chinese: ReviewWords = {
  won: (guesses) => (guesses === 0 ? '赢了，一次也没有猜。' : `赢了，其间猜对了 ${guesses} 次。`),
  unfinished: '这一局没有下完。',
  timeUp: '还没扫完，时间就到了。',
  wrongFlag: (flag, chord) => `${flag} 的旗插错了，所以在 ${chord} 双击时踩到了雷。`,
  provenMine: (cell) => `根据数字可以推出 ${cell} 是雷。`,
  toss: (cell) => `运气不好：${cell} 是一个永远无法判断的二选一。`,
  missedSafe: (cell, safe) => `不必去猜 ${cell}：根据数字可以推出 ${safe} 是安全的。`,
  poorGuess: (cell, chance, better, betterChance) =>
    `这里只能猜，但 ${cell} 是雷的概率有 ${chance}，而 ${better} 只有 ${betterChance}。`,
  badLuck: (cell, chance) => `运气不好：这里只能猜，${cell} 是雷的概率为 ${chance}，选它没有错。`,
};

export const REVIEW_WORDS: Record<Language, ReviewWords> = { en: english, zh: chinese };
