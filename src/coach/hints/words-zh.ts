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

export const chinese: HintWords = {
  between: '',
  so: (cells, areMines) => `所以 ${are(cells, areMines)}。`,

  isFull: (clue, safe) =>
    clue.number === 0
      ? `${clue.at} 是空白格，周围没有雷，所以 ${are(safe, false)}。`
      : `${the(clue)} 已经有了 ${list(clue.mines)}，雷够了，所以 ${are(safe, false)}。`,
  hasJustRoom: (clue, room, mines, lostSome) =>
    lostSome
      ? `${the(clue)} 只剩 ${list(room)} 可以放雷，所以 ${are(mines, true)}。`
      : `${the(clue)} 周围只有 ${room.length} 个未翻开的格子，所以 ${are(mines, true)}。`,
  hasTooMany: (clue) =>
    `可是这样一来，${the(clue)} 周围就有了 ${clue.mines.length} 颗雷：${list(clue.mines)}。`,
  hasTooFew: (clue, room) =>
    room.length === 0
      ? `可是这样一来，${the(clue)} 就没有地方放雷了。`
      : `可是这样一来，${the(clue)} 只剩 ${list(room)}，不够放雷。`,
  plainMines: (count) =>
    `先数出明显的雷：有些数字周围未翻开的格子正好等于它的雷数，这样能找出 ${count} 颗。`,

  needs: (clue) =>
    clue.mines.length === 0
      ? `${the(clue)} 在 ${list(clue.unknown)} 中有 ${clue.need} 颗雷。`
      : `${the(clue)} 已经有了 ${list(clue.mines)}，在 ${list(clue.unknown)} 中还差 ${clue.need} 颗雷。`,
  allowsOnly: (clue, shared) =>
    `${the(clue)} ${clue.mines.length > 0 ? `已经有了 ${list(clue.mines)}，` : ''}只允许 ${list(shared)} 中有 ${clue.need} 颗。`,
  mustSpill: (own, atLeast, shared) =>
    `${list(own)} 最多放 ${own.length} 颗，所以 ${list(shared)} 中至少有 ${atLeast} 颗。`,
  sharesThem: (clue, count) =>
    `${the(clue)} 也挨着这几格，${clue.mines.length > 0 ? `加上 ${list(clue.mines)}，` : ''}有这 ${count} 颗雷它就够了。`,
  cannotBoth: () => '两者不可能同时成立。',
  pattern: (name, reduced) =>
    reduced ? `把已知的雷从数字里减掉，这就是 ${name} 定式。` : `这就是 ${name} 定式。`,

  minesLeft: (count) =>
    count === 0 ? '现在整个雷区的雷都已经找齐了。' : `整个雷区还剩 ${count} 颗雷。`,
  takeAllMines: (clues, count) =>
    `${clues === 1 ? '这' : '这些数字没有共用的格子，合起来'}就用完了全部 ${count} 颗雷，别处不会再有。`,
  takeTooMany: (count, left) => `这就需要 ${count} 颗雷，可是只剩 ${left} 颗。`,
  leaveJustRoom: (clues, rest) =>
    clues === 0
      ? '剩下的格子正好也是这么多。'
      : `这样还剩 ${rest} 颗雷，而别处正好只有 ${rest} 格。`,
  leaveTooLittleRoom: (clues, rest, room) =>
    clues === 0
      ? `可是只剩 ${room} 格可以放雷。`
      : `这样还剩 ${rest} 颗雷，可是别处只有 ${room} 格。`,
  tooManyMines: () => '可是这样一来，雷就比总雷数还多了。',

  suppose: (cell, isMine, nested) => `${nested ? '再假设' : '假设'} ${are([cell], isMine)}。`,
  cannotBe: (cell, isMine) => `这不可能，所以 ${are([cell], isMine)}。`,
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
    return `${safest} 只有 ${chance}，看起来更安全，但${why ? ` ${why}` : `猜中 ${cell} 之后更有可能不必再猜`}。`;
  },
  toss: () => '这是一个永远无法判断的二选一。',
  spared: () => '在公平规则下，这一步一定猜中。',
};
