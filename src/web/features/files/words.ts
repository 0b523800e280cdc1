import { translated } from '../../shell/words.ts';

export const words = translated(
  {
    pasted: 'The text',
    dropHere: 'Drop replays, boards or a folder to open them',
    showImported: 'Open History',
    noFiles: 'That folder has no files.',
    opening: (done: number, files: number): string => `Opening files: ${done} of ${files}…`,
    stored: (replays: number): string =>
      `${replays} ${replays === 1 ? 'replay is' : 'replays are'} in the History, as imported.`,
    boardsLeft: (boards: number): string =>
      `${boards} ${boards === 1 ? 'board was' : 'boards were'} left out: open boards one at a time.`,
    moreFailures: (files: number): string => `${files} more could not be opened.`,
  },
  {
    zh: {
      pasted: '这段文本',
      dropHere: '松开即可打开录像、雷区或文件夹',
      showImported: '查看历史记录',
      noFiles: '这个文件夹里没有文件。',
      opening: (done, files) => `正在打开文件：${done} / ${files}…`,
      stored: (replays) => `${replays} 个录像已导入历史记录。`,
      boardsLeft: (boards) => `有 ${boards} 个雷区布局未打开：布局请逐个打开。`,
      moreFailures: (files) => `另有 ${files} 个文件无法打开。`,
    },
  },
);
