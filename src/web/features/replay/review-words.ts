import { translated } from '../../shell/words.ts';

export const words = translated(
  {
    working: 'Reviewing the game…',
    luck: (chance: string): string => `Chance of surviving the guesses made: ${chance}.`,
    why: 'Why?',
    next: 'Go On',
    retry: 'Retry from That Move',
    marks: {
      'forced-guess': (cell: string, chance: string): string =>
        `A forced guess at ${cell}, with a mine chance of ${chance}.`,
      'needless-guess': (cell: string, chance: string): string =>
        `A needless guess at ${cell}, with a mine chance of ${chance}: another cell was safe.`,
      'proven-mine': (cell: string): string => `${cell} was provably a mine.`,
      'wrong-flag': (cell: string): string => `A wrong flag at ${cell}.`,
    },
    hesitation: (cell: string, time: string): string => `A hesitation of ${time} before ${cell}.`,
  },
  {
    zh: {
      working: '正在复盘…',
      luck: (chance) => `这些猜测全部猜中的概率：${chance}。`,
      why: '为什么？',
      next: '继续',
      retry: '从那一步重来',
      marks: {
        'forced-guess': (cell, chance) => `${cell}：不得不猜，是雷的概率为 ${chance}。`,
        'needless-guess': (cell, chance) =>
          `${cell}：不必猜，别处有安全的格子。这里是雷的概率为 ${chance}。`,
        'proven-mine': (cell) => `可以推出 ${cell} 是雷。`,
        'wrong-flag': (cell) => `${cell} 的旗插错了。`,
      },
      hesitation: (cell, time) => `走 ${cell} 之前想了 ${time}。`,
    },
  },
);
