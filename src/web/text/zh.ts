import { chineseProblems } from '../../language/chinese-problems.ts';
import type { Text } from './en.ts';

export const zh: Text = {
  title: 'Surefoot 扫雷',
  problems: chineseProblems,
  levels: { beginner: '初级', intermediate: '中级', expert: '高级', evil: '地狱' },
  size: (width, height, mines) => `${width}×${height}，${mines} 颗雷`,
  rules: {
    safe: { name: '首击安全', promise: '第一下不会踩到雷' },
    opening: { name: '首击开空', promise: '第一下必定翻开一片' },
    'no-guess': { name: '无猜', promise: '只靠推理就能扫完' },
    fair: { name: '公平', promise: '不得不猜时一定猜中' },
  },
  seconds: (seconds) => `${seconds} 秒`,

  menuBar: '菜单',
  game: '游戏',
  coach: '教练',
  options: '选项',
  help: '帮助',
  undo: '撤销',
  pause: '暂停',
  resume: '继续',
  newGame: '新游戏',
  close: '关闭',
  flagMode: '插旗模式',
  tapModes: { open: '翻开', flag: '插旗' },

  board: '雷区',
  boardHelp:
    '方向键移动，空格键翻开，F 插旗。A 朗读周围的格子，N 跳到未完成的数字，S 朗读计数器。F1 列出全部按键。',
  minesLeft: (mines) => `还剩 ${mines} 颗雷`,
  time: (seconds) => `${seconds} 秒`,
  untimed: '不计时',
  blank: '空白',
  tiles: ['未翻开', '已插旗', '问号', '地雷', '踩中的雷', '插错的旗'],
  startCell: '未翻开，从这里开始',
  opened: (cells) => `翻开了 ${cells} 格`,
  nothingOpened: '没有翻开任何格子',
  undone: '已撤销一步',
  noUnfinishedNumber: '没有未完成的数字',

  won: '你赢了！',
  lost: '游戏结束',
  timeUp: '游戏结束：时间到',
  paused: '已暂停',
  score: (score) => `得分 ${score}`,
  bestTime: '最快纪录！',
  bestScore: '最高得分！',
  practice: '练习',
  assisted: '有辅助',
  noRoomForOpening: '雷太密，无法开空：只保证了第一格安全',
  undoNewGame: '撤销可回到上一局',

  notices: {
    badLink: (cause) => `这个链接无法使用：${cause}。`,
    badFile: (name, cause) => `无法打开 ${name}：${cause}。`,
    gameKept: '你未完成的那一局已保留。',
    goBack: '回到那一局',
    cannotSave: '浏览器的存储空间被禁用或已满。可以照常游戏，但无法保存。',
    newerData:
      '已保存的数据来自更新版本的 Surefoot，不会被改动。可以照常游戏，但更新之前无法保存。',
    damaged: '部分已保存的数据已损坏，已另行存放。其余数据完好。',
    forked: '另一个标签页也玩了这一局。两局都已保留，这一局算作练习。',
    cannotLoad: '游戏的一部分未能加载。请检查网络后刷新。',
    unplayableMusic: '无法播放你选的音乐文件，已改用内置音乐。',
  },
};
