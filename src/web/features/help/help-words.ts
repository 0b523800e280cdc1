import { translated } from '../../shell/words.ts';

export const words = translated(
  {
    title: 'How to Play',
    steps: {
      goal: {
        title: 'Open every cell that is not a mine',
        body: 'Your first click is always safe. A number says how many of the eight cells around it hold a mine.',
        picture: 'A 1 that touches only one covered cell',
      },
      flag: {
        title: 'Flag the mines that you find',
        body: 'The 1 in the middle touches just one covered cell, so that cell is a mine. Right-click it, or press it long, to put a flag there.',
        picture: 'The covered cell gets a flag',
      },
      chord: {
        title: 'Chord to go fast',
        body: 'When a number has all its flags, click it: every other cell around it opens at once. That is a chord. Both buttons together, the middle button and Shift+click do it too.',
        picture: 'A click on a 1 beside a flag opens its other covered neighbours',
      },
      loss: {
        title: 'Be sure of your flags',
        body: 'A chord beside a wrong flag sets off a mine. The mine that you hit is on red, and a wrong flag is crossed out. Undo takes the move back.',
        picture: 'An exploded mine beside a crossed-out flag',
      },
    },
    mouse: {
      title: 'Mouse',
      rows: [
        ['Left click', 'Open a cell, or chord a number'],
        ['Right click, Ctrl+click', 'Flag'],
        ['Both buttons, middle click, Shift+click', 'Chord a number'],
        ['Wheel, Alt+drag, middle drag', 'Scroll a large board'],
        ['Ctrl+wheel', 'Zoom'],
      ],
    },
    touch: {
      title: 'Touch',
      rows: [
        ['Tap', 'Open a cell, or chord a number'],
        ['Long press', 'Flag'],
        ['Open / Flag switch', 'Swap those two'],
        ['Slide, pinch', 'Scroll, zoom'],
      ],
    },
    keys: {
      title: 'Keyboard',
      rows: [
        ['Arrows', 'Move the cursor; with Ctrl, by five'],
        ['Space, Enter, Home', 'Open a cell, or chord a number'],
        ['F, End', 'Flag'],
        ['N, Shift+N', 'Go to the next or previous unfinished number'],
        ['A, S', 'Have a screen reader read the cells around, or the counters'],
        ['H, W', 'A hint, a little more at each press; why this cell?'],
        ['C, B', 'Show the mine chances, watch the bot play'],
        ['Z, P', 'Undo, pause'],
        ['Shift+arrows, Page Up, Page Down', 'Scroll'],
        ['+, -, 0', 'Zoom in, zoom out, fit to screen'],
        ['F2, Shift+F2', 'New game, retry this board'],
        ['F10', 'Go to the menus'],
      ],
    },
  },
  {
    zh: {
      title: '玩法',
      steps: {
        goal: {
          title: '翻开所有不是雷的格子',
          body: '第一下一定安全。数字表示它周围八格中有几颗雷。',
          picture: '一个只挨着一个未翻开格子的 1',
        },
        flag: {
          title: '给找到的雷插旗',
          body: '中间的 1 只挨着一个未翻开的格子，所以那一格就是雷。右键点它或长按它，就能插上旗。',
          picture: '未翻开的格子被插上旗',
        },
        chord: {
          title: '用“双击”加快速度',
          body: '数字周围的旗插够以后，点一下这个数字，周围其余的格子就会一起翻开，这叫“双击”。左右键同时按、按中键或 Shift+左键也可以。',
          picture: '点击旗子旁边的 1，翻开它周围其余的格子',
        },
        loss: {
          title: '旗要插准',
          body: '旗插错了再双击，就会踩到雷。踩中的雷显示为红底，插错的旗会被打上叉。可以用“撤销”退回这一步。',
          picture: '踩中的雷，旁边是一面被打叉的旗',
        },
      },
      mouse: {
        title: '鼠标',
        rows: [
          ['左键', '翻开格子，或双击数字'],
          ['右键、Ctrl+左键', '插旗'],
          ['左右键同按、中键、Shift+左键', '双击数字'],
          ['滚轮、Alt+拖动、中键拖动', '滚动大雷区'],
          ['Ctrl+滚轮', '缩放'],
        ],
      },
      touch: {
        title: '触屏',
        rows: [
          ['轻点', '翻开格子，或双击数字'],
          ['长按', '插旗'],
          ['“翻开 / 插旗”开关', '对调以上两种操作'],
          ['滑动、双指捏合', '滚动、缩放'],
        ],
      },
      keys: {
        title: '键盘',
        rows: [
          ['方向键', '移动光标；按住 Ctrl 每次五格'],
          ['空格、Enter、Home', '翻开格子，或双击数字'],
          ['F、End', '插旗'],
          ['N、Shift+N', '跳到下一个或上一个未完成的数字'],
          ['A、S', '让读屏软件朗读周围的格子或计数器'],
          ['H、W', '提示（每按一次多给一点）、这一格为什么'],
          ['C、B', '显示有雷概率、看电脑玩'],
          ['Z、P', '撤销、暂停'],
          ['Shift+方向键、Page Up、Page Down', '滚动'],
          ['+、-、0', '放大、缩小、适合屏幕'],
          ['F2、Shift+F2', '新游戏、重玩本局'],
          ['F10', '进入菜单'],
        ],
      },
    },
  },
);
