import { quote, SurefootError } from '../engine/problems.ts';

type Words = readonly [english: string, chinese: string];

const at = (line: number, [english, chinese]: Words): Words => [
  `line ${line}: ${english}`,
  `第 ${line} 行：${chinese}`,
];

/** Why a file cannot be read or written. The keys are stable: an error gives them as its `cause`. */
const CAUSES = {
  empty: () => ['the file is empty', '文件是空的'],
  'unknown-format': () => [
    'this is no replay, board or position in a known format, or else it is damaged',
    '这不是已知格式的录像、雷区或局面，或者文件已损坏',
  ],
  'not-this-format': (format: string) => [
    `this is no ${format} file, or else it is damaged`,
    `这不是 ${format} 文件，或者文件已损坏`,
  ],
  truncated: (format: string) => [`the ${format} file is cut short`, `${format} 文件不完整`],
  'extra-bytes': (count: number) => [
    `the mines are followed by more data (bytes: ${count})`,
    `雷的列表之后多出了 ${count} 个字节`,
  ],
  'unknown-version': (format: string, version: number | string) => [
    `version ${version} of ${format} is not known`,
    `无法识别 ${format} 的版本 ${version}`,
  ],
  'unknown-event': (code: number, offset: number) => [
    `the file is damaged: event code ${code} at byte ${offset} is not known`,
    `文件已损坏：第 ${offset} 字节处的事件代码 ${code} 无法识别`,
  ],
  'bad-event': (line: number) =>
    at(line, [
      'a mouse event needs a time, a kind and a position, such as 0.750 lr (55 20)',
      '鼠标事件需要时间、类型和位置，例如 0.750 lr (55 20)',
    ]),
  'bad-cell-size': (size: number) => [
    `the file is damaged: a cell cannot be ${size} pixels wide`,
    `文件已损坏：格子的宽度不能是 ${size} 像素`,
  ],
  'bad-utf-8': () => [
    'the file is damaged: a text that it declares as UTF-8 is not valid',
    '文件已损坏：声明为 UTF-8 的文字无效',
  ],
  'missing-field': (name: string) => [`${quote(name)} is missing`, `缺少 ${quote(name)}`],
  'bad-number': (line: number, text: string) =>
    at(line, [`${quote(text)} is not a whole number`, `${quote(text)} 不是整数`]),
  'mine-off-board': (column: number, row: number) => [
    `the mine in column ${column} of row ${row} is off the board`,
    `第 ${row} 行第 ${column} 列的雷在雷区之外`,
  ],
  'mine-twice': (cell: string) => [`the mine at ${cell} is listed twice`, `${cell} 的雷出现了两次`],
  'wrong-mine-count': (stated: number, found: number) => [
    `the mine count is given as ${stated}, but the board has ${found}`,
    `文件写明有 ${stated} 颗雷，但雷区里有 ${found} 颗`,
  ],
  'wrong-length': (found: number, expected: number) => [
    `the mines of this board take ${expected} characters, not ${found}`,
    `这个雷区的雷应写成 ${expected} 个字符，而不是 ${found} 个`,
  ],
  'start-on-mine': (cell: string) => [
    `the ID is damaged: its first cell, ${cell}, holds a mine`,
    `ID 已损坏：起始格 ${cell} 是雷`,
  ],
  'seed-only': () => [
    'this ID holds a seed and no mines: open a cell in Mines, and then copy its game ID',
    '这个 ID 只有随机种子，没有雷的位置：请先在 Mines 中翻开一格，再复制游戏 ID',
  ],
  'link-cut-off': () => [
    'the shared board is cut off: copy the whole link, or ask for it again',
    '分享的雷区被截断了：请复制完整的链接，或请对方重发',
  ],
  'link-damaged': () => [
    'the shared board is damaged: ask for the link again',
    '分享的雷区已损坏：请对方重发链接',
  ],
  'link-too-new': () => [
    'the shared board is from a newer Surefoot: update, and open it again',
    '分享的雷区来自更新版本的 Surefoot：请更新后再打开',
  ],
  'other-rules': (name: string) => [
    `the game was played under rules that cannot be played back: ${name}`,
    `这局游戏使用了无法回放的规则：${name}`,
  ],
  'too-many-events': (limit: number) => [
    `the replay has more than the limit of ${limit} events`,
    `录像的事件数超过了 ${limit} 的上限`,
  ],
  'no-layout': () => ['a position does not say where the mines are', '局面里没有雷的位置'],
  'no-position': () => [
    'this is a board with no cell opened, not a position',
    '这是尚未翻开任何格子的雷区，不是局面',
  ],
  'not-dealt': () => [
    'no mines are laid until the first cell is opened',
    '翻开第一格之前还没有布雷',
  ],
  'no-game': (format: string) => [
    `${format} holds a played game, and this is none: use MBF or text`,
    `${format} 用于保存对局，而这不是对局：请使用 MBF 或文本`,
  ],
  'unwritable-format': (name: string, known: readonly string[]) => [
    `${quote(name)} cannot be written: use one of ${known.join(', ')}`,
    `无法写成 ${quote(name)}：请使用 ${known.join('、')} 之一`,
  ],
  'board-too-large': (format: string, limit: number) => [
    `${format} holds at most ${limit} cells a side: use RAWVF or text`,
    `${format} 每边最多 ${limit} 格：请使用 RAWVF 或文本`,
  ],
  'game-too-long': (format: string) => [
    `the game is too long for ${format}`,
    `这局游戏太长，${format} 无法保存`,
  ],
  'question-marks': () => [
    'EVF cannot hold question marks: use RAWVF',
    'EVF 无法保存问号标记：请使用 RAWVF',
  ],
  'lost-on-time': () => [
    'a replay file cannot hold a loss to the countdown: use MBF or text for the board',
    '录像文件无法保存因倒计时结束而失败的对局：可以用 MBF 或文本保存雷区',
  ],
  'not-a-backup': () => ['the file is not a Surefoot backup', '这个文件不是 Surefoot 的备份'],
  'newer-backup': () => ['the backup is from a newer Surefoot', '这份备份来自更新版本的 Surefoot'],
  'damaged-backup': (record: number) => [
    `the backup is damaged or cut short at record ${record}`,
    `备份在第 ${record} 条记录处损坏或中断`,
  ],
  'record-too-large': (record: number, megabytes: number) => [
    `record ${record} is larger than the limit of ${megabytes} MB`,
    `第 ${record} 条记录超过了 ${megabytes} MB 的上限`,
  ],
} satisfies Record<string, (...facts: never[]) => Words>;

export function refusal<Cause extends keyof typeof CAUSES>(
  cause: Cause,
  ...facts: Parameters<(typeof CAUSES)[Cause]>
): SurefootError<'bad-file'> {
  const describe = CAUSES[cause] as (...given: typeof facts) => Words;
  const [en, zh] = describe(...facts);
  return new SurefootError('bad-file', { cause, en, zh });
}
