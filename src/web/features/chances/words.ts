import { translated } from '../../shell/words.ts';

export const words = translated(
  {
    title: 'Mine chances',
    hide: 'Hide',
    hidden: 'Mine chances hidden',
    working: 'Working out the mine chances…',
    idle: 'Mine chances show while a game is in play.',
    safe: 'safe',
    mine: 'certainly a mine',
    chance: (percent: string): string => `${percent}% mine chance`,
    estimate: (percent: string): string => `about ${percent}% mine chance`,
    best: 'best move',
    bestIs: (cell: string, chance: string): string => `Best move (ringed): ${cell}, ${chance}.`,
    firstClick: (cell: string): string => `Any first click is safe. Best (ringed): ${cell}.`,
    inexact: 'Too complex to count: these are estimates.',
  },
  {
    zh: {
      title: '有雷概率',
      hide: '隐藏',
      hidden: '已隐藏有雷概率',
      working: '正在计算有雷概率…',
      idle: '游戏进行时会显示有雷概率。',
      safe: '安全',
      mine: '必定是雷',
      chance: (percent) => `有雷概率 ${percent}%`,
      estimate: (percent) => `有雷概率约 ${percent}%`,
      best: '最佳一步',
      bestIs: (cell, chance) => `最佳一步（圆圈处）：${cell}，${chance}。`,
      firstClick: (cell) => `第一下点哪里都安全。最佳（圆圈处）：${cell}。`,
      inexact: '局面太复杂，无法精确计算：百分比是估计值。',
    },
  },
);
