import { en } from '../../language/en.ts';
import type { Language } from '../../language/language.ts';
import { zh } from '../../language/zh.ts';

const english = {
  keys: [
    'Space open',
    'f flag',
    '? hint',
    'c chances',
    'u undo',
    'p pause',
    'n new',
    'm menu',
    'q quit',
  ],
  moving: 'Move with the arrows or hjkl, or use the mouse.',
  more: '(? goes on)',
  showProof: '(? shows why)',
  resumed: 'Your game is as you left it.',
  daily: 'Daily board',
  bestMove: (cell: string, chance: string): string =>
    `Mine chances in %. Best move: ${cell} (${chance}).`,
  elsewhere: (chance: string): string => ` Away from the numbers: ${chance}.`,
  cannotSave: (cause: string, folder: string): string =>
    `This game cannot be saved in ${folder}: ${cause}.`,
  dealing: 'Looking for a board...',
  sentence: (clause: string): string => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`,
  newerData: 'Some saved data is from a newer Surefoot, and is left untouched.',
  menu: { level: 'Level', rule: 'Rule', grade: 'Grade', clock: 'Clock' },
  anyGrade: 'Any',
  stopwatch: 'Stopwatch',
  countdown: (time: string): string => `Countdown, ${time}`,
  record: (wins: number, games: number): string => `Won ${wins} of ${games}`,
  best: (best: string): string => `Best: ${best}`,
  menuKeys: ['Arrows choose', 'Enter start', 'd daily board', 'r retry this board', 'Esc back'],
};

const chinese: typeof english = {
  keys: [
    '空格 翻开',
    'f 插旗',
    '? 提示',
    'c 概率',
    'u 撤销',
    'p 暂停',
    'n 新局',
    'm 菜单',
    'q 退出',
  ],
  moving: '用方向键或 hjkl 移动，也可以用鼠标。',
  more: '（按 ? 继续）',
  showProof: '（按 ? 看原因）',
  resumed: '已回到上次的游戏。',
  daily: '每日一局',
  bestMove: (cell, chance) => `数字是有雷的百分比。最佳一步：${cell}（${chance}）。`,
  elsewhere: (chance) => `其余格子：${chance}。`,
  cannotSave: (cause, folder) => `这一局无法保存到 ${folder}：${cause}。`,
  dealing: '正在生成雷区...',
  sentence: (clause) => `${clause}。`,
  newerData: '部分已保存的数据来自更新版本的 Surefoot，不会被改动。',
  menu: { level: '难度', rule: '规则', grade: '等级', clock: '计时' },
  anyGrade: '不限',
  stopwatch: '正计时',
  countdown: (time) => `倒计时 ${time}`,
  record: (wins, games) => `${games} 局 ${wins} 胜`,
  best: (best) => `纪录：${best}`,
  menuKeys: ['方向键 选择', 'Enter 开始', 'd 每日一局', 'r 重玩本局', 'Esc 返回'],
};

/** The page's words, and the few that only a terminal needs. */
export const WORDS = {
  en: { ...en, terminal: english },
  zh: { ...zh, terminal: chinese },
} satisfies Record<Language, object>;

export type Words = typeof WORDS.en;
