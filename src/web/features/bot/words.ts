import { translated } from '../../shell/words.ts';

export const words = translated(
  {
    playing: 'The bot is playing',
    stopped: 'The bot has stopped',
    speed: 'Bot speed',
    movesASecond: (moves: number): string => `${moves} ${moves === 1 ? 'move' : 'moves'}/s`,
    stop: 'Stop',
  },
  {
    zh: {
      playing: '电脑正在玩',
      stopped: '电脑已停止',
      speed: '电脑速度',
      movesASecond: (moves) => `每秒 ${moves} 步`,
      stop: '停止',
    },
  },
);
