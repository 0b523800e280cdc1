import type { PatternName } from './patterns.ts';
import type { HintWords, NamedClue, Names } from './words.ts';

const LONGEST_LIST = 8;

const the = ({ number, at }: NamedClue): string => `${at} 的 ${number}`;

function list(cells: Names): string {
  return cells.length > LONGEST_LIST
    ? `${cells.slice(0, 3).join('、')} 等 ${cells.length} 格`
    : cells.join('、');
}

function are(cells: Names, areMines: boolean): string {
  return `${list(cells)} ${cells.length > 1 ? '都' : ''}${areMines ? '是雷' : '是安全的'}`;
}

/** What to look for next time. */
const PATTERNS: Record<PatternName, string> = {
  '1-1': '一个 1 挨着另一个 1 的所有格子时，它其余的格子都安全',
  '1-2': '2 只有一格不挨着 1 时，那一格是雷，只挨着 1 的格子都安全',
  '1-2-1': '沿着一条直边，雷正对着两个 1，其余都安全',
  '1-2-2-1': '沿着一条直边，雷正对着两个 2，其余都安全',
};

const hasMines = (clue: NamedClue): string =>
  `旁边已有 ${list(clue.mines)} 这 ${clue.mines.length} 颗雷`;

export const chinese: HintWords = {
  between: '',
  so: (cells, areMines) => `所以 ${are(cells, areMines)}。`,

  isFull: (clue, safe) =>
    clue.number === 0
      ? `${clue.at} 是空白格，周围没有雷，所以 ${are(safe, false)}。`
      : `${the(clue)} ${hasMines(clue)}，不会再有了，所以 ${are(safe, false)}。`,
  hasJustRoom: (clue, room, mines, lostSome) =>
    lostSome
      ? `${the(clue)} 只剩 ${list(room)} 可以放雷，所以 ${are(mines, true)}。`
      : `${the(clue)} 周围只有 ${room.length} 个未翻开的格子，所以 ${are(mines, true)}。`,
  hasTooMany: (clue) =>
    `可是这样一来，${the(clue)} 周围就有了 ${clue.mines.length} 颗雷（${list(clue.mines)}），太多了。`,
  hasTooFew: (clue, room) =>
    room.length === 0
      ? `可是这样一来，${the(clue)} 就没有地方放雷了。`
      : `可是这样一来，${the(clue)} 只剩 ${list(room)}，放不下 ${clue.number} 颗雷。`,
  plainMines: (count) =>
    `先找容易的雷：有些数字正好等于它周围未翻开的格子数，这样能找出 ${count} 颗雷。`,

  needs: (clue) =>
    clue.mines.length === 0
      ? `${the(clue)} 在 ${list(clue.unknown)} 中有 ${clue.need} 颗雷。`
      : `${the(clue)} ${hasMines(clue)}，在 ${list(clue.unknown)} 中还差 ${clue.need} 颗雷。`,
  allowsOnly: (clue, shared) =>
    `但 ${the(clue)} ${clue.mines.length > 0 ? `${hasMines(clue)}，所以` : '只允许'} ${list(shared)} 中${clue.mines.length > 0 ? '只能' : ''}有 ${clue.need} 颗。`,
  mustSpill: (own, atLeast, shared) =>
    `就算 ${are(own, true)}，也还差 ${atLeast} 颗，所以 ${list(shared)} 中至少有 ${atLeast} 颗。`,
  sharesThem: (clue, count) =>
    `${the(clue)} 也挨着这几格。有了这 ${count} 颗雷，${clue.mines.length > 0 ? `再加上 ${list(clue.mines)}，` : ''}它的雷就够了。`,
  restGoIn: (clue, own, mines) =>
    `${the(clue)} 还差的 ${own.length} 颗雷只能在剩下的格子里，所以 ${are(mines, true)}。`,
  hasNoneToSpare: (clue, safe) => `${the(clue)} 周围不会再有别的雷，所以 ${are(safe, false)}。`,
  cannotBoth: () => '这两个数字不可能同时满足。',
  pattern: (name, reduced) =>
    reduced
      ? `这是变形的 ${name} 定式：每个数字减去它旁边已知的雷，剩下的就是 ${name}。`
      : `这就是 ${name} 定式：${PATTERNS[name]}。`,

  minesLeft: (count) =>
    count === 0
      ? '现在整个雷区的雷都已经找齐了。'
      : `总雷数减去已经找到的雷，整个雷区还剩 ${count} 颗雷。`,
  takeAllMines: (needs, count) =>
    needs.length === 1
      ? `这就用完了剩下的 ${count} 颗雷，别处不会再有。`
      : `这些数字没有共用的格子，一共需要 ${needs.join(' + ')} = ${count} 颗雷，别处不会再有。`,
  takeTooMany: (needs, count, left) =>
    `这就需要 ${needs.length > 1 ? `${needs.join(' + ')} = ` : ''}${count} 颗雷，可是只剩 ${left} 颗。`,
  leaveJustRoom: (clues, rest) =>
    clues === 0
      ? '剩下的格子正好也是这么多。'
      : `这样还剩 ${rest} 颗雷，而别处正好只有 ${rest} 格。`,
  leaveTooLittleRoom: (clues, rest, room) =>
    clues === 0
      ? `可是只剩 ${room} 格可以放雷。`
      : `这样还剩 ${rest} 颗雷，可是别处只有 ${room} 格。`,
  tooManyMines: () => '可是这样一来，雷就比总雷数还多了。',

  suppose: (cell, isMine, nested) =>
    nested
      ? `在这个假设下，再假设 ${are([cell], isMine)}。`
      : `假设 ${are([cell], isMine)}，看看哪里会出错。`,
  cannotBe: (cell, isMine) => `可见“${are([cell], !isMine)}”不成立，所以 ${are([cell], isMine)}。`,
  everyWayFails: (usesMineCount) =>
    `那么这些数字周围的雷无论怎么放，都会和某个数字${usesMineCount ? '或总雷数' : ''}矛盾。放法太多，这里不一一列出。`,

  open: (cell) => `翻开 ${cell}。`,
  wrongFlag: (cell) => `${cell} 的旗插错了：这一格是安全的。`,
  finished: () => '这一局已经结束了。',
  firstMove: (cell) => `现在还没有线索。从 ${cell} 开始就不错。`,
  guess: (cell, chance, exact) =>
    exact
      ? `没有确定安全的格子，只能猜。最好猜 ${cell}，它是雷的概率为 ${chance}。`
      : `这个局面太复杂，无法完全算清，也没有找到安全的格子。最好猜 ${cell}，它是雷的概率约为 ${chance}。`,
  beats: (safest, chance, cell, reason) => {
    const why = {
      'fifty-fifty': `${cell} 冒的只是一个永远无法判断的二选一，迟早要猜，早猜还能得到线索`,
      endgame: `把雷的每一种摆法都推演一遍，先猜 ${cell} 赢的次数最多`,
    }[reason as string];
    return `${safest} 只有 ${chance}，看起来更安全，但${why ? ` ${why}` : `翻开 ${cell} 更可能得到有用的数字，之后就不必再猜`}。`;
  },
  toss: () => '这是一个永远无法判断的二选一。',
  spared: () => '在公平规则下，这一步一定猜中。',
};
