import type { StageName } from '../../../coach/lessons/tutorial.ts';
import { translated } from '../../shell/words.ts';

type Stages = Record<StageName, { why: string; task: string }>;

export const tutorialWords = translated(
  {
    step: (at: number, of: number): string => `Step ${at} of ${of}`,
    astray: 'Not quite. Try again.',
    mine: 'That would open a mine, and end a real game. Look for a number that already has its flag.',
    play: 'Play',
    stages: (byFinger: boolean): Stages => {
      const press = byFinger ? 'Tap' : 'Click';
      return {
        open: {
          why: 'Two mines are hidden here. You win by opening every other cell. The first one is always safe.',
          task: byFinger
            ? 'Tap C4, in the ring.'
            : 'Click C4, in the ring. The arrow keys and Space work too.',
        },
        read: {
          why: 'A number counts the mines in the cells around it. The 1 at C3 has one mine among its eight neighbours. The seven blue ones are open, so it is not there.',
          task: `${press} the cell where its mine must be.`,
        },
        flag: {
          why: 'Yes, B2 is a mine. A flag reminds you of it, and keeps you from opening it.',
          task: byFinger ? 'Touch and hold B2 to flag it.' : 'Right-click B2, or press F on it.',
        },
        safe: {
          why: 'The 1 at A3 touches the flag, so it has its mine. Any other cell around it is safe.',
          task: 'Open the safe cell beside it.',
        },
        chord: {
          why: 'The new 1 has its flag too. Pressing such a number opens all its other cells at once. That is a chord.',
          task: `${press} the 1 at A2.`,
        },
        finish: {
          why: 'The board has one more mine. Open the cells beside any number that already has its mine.',
          task: 'Finish the board yourself.',
        },
        done: {
          why: 'Those are all the rules. If you are ever stuck, the bulb gives a hint, and the lessons teach the patterns.',
          task: 'You win!',
        },
      };
    },
  },
  {
    zh: {
      step: (at, of) => `第 ${at} 步，共 ${of} 步`,
      astray: '不太对，再试一次。',
      mine: '这样会踩到雷，正式对局就结束了。找一个旗已经插够的数字。',
      play: '开始玩',
      stages: (byFinger) => ({
        open: {
          why: '这里藏着两颗雷。翻开其余所有格子就赢了。第一格总是安全的。',
          task: byFinger ? '点一下圈出的 C4。' : '点击圈出的 C4。也可以用方向键和空格键。',
        },
        read: {
          why: '数字表示它周围有几颗雷。C3 的 1 表示周围八格里有一颗雷。蓝色的七格已经翻开，雷不在那里。',
          task: '点出这颗雷所在的格子。',
        },
        flag: {
          why: '对，B2 是雷。插上旗可以帮你记住，也能防止误点。',
          task: byFinger ? '长按 B2 插旗。' : '右键点击 B2，或在它上面按 F。',
        },
        safe: {
          why: 'A3 的 1 挨着这面旗，它的雷已经找到了，周围其他格子都安全。',
          task: '翻开它旁边的安全格。',
        },
        chord: {
          why: '新出现的 1 也挨着这面旗。点这样的数字，会一次翻开它周围其余的格子，这叫双击。',
          task: '点一下 A2 的 1。',
        },
        finish: {
          why: '盘面上还有一颗雷。哪个数字的雷已经找齐，就翻开它旁边的格子。',
          task: '自己完成这一局吧。',
        },
        done: {
          why: '规则就这些。卡住时可以点灯泡看提示，课程里还会教各种定式。',
          task: '你赢了！',
        },
      }),
    },
  },
);
