import { isBetween, type ProblemMessages, quote, shortList } from '../engine/problems.ts';

export const chineseProblems: ProblemMessages = {
  'bad-level': ({ text }) =>
    `${quote(text)} 不是有效的难度：请使用 beginner、intermediate、expert、evil 或“宽x高/雷数”，例如 20x12/40`,
  'bad-side': ({ side, value, limit }) =>
    `${side === 'width' ? '宽度' : '高度'}必须是 1 到 ${limit} 之间的整数，不能是 ${value}`,
  'bad-mine-count': ({ value, cells }) =>
    `${cells} 格的雷区可以放 0 到 ${cells - 1} 颗雷，不能是 ${value}`,
  'bad-rule': ({ text, known }) => `${quote(text)} 不是有效的规则：请使用 ${known.join('、')} 之一`,
  'bad-grade': ({ text, known }) =>
    `${quote(text)} 不是有效的等级：请使用 ${known.join('、')} 之一`,
  'grade-needs-no-guess': ({ rule }) => `只有无猜雷区才分等级，而当前规则是 ${rule}`,
  'no-guess-refused': ({ level, grade, workable }) =>
    `从这一格开始，找不到${grade ? '这个等级的' : ''} ${level} 无猜雷区${workable === undefined ? '' : `；改为 ${workable} 颗雷就可以`}`,
  'bad-duration': ({ value, limit }) => `倒计时必须是 1 到 ${limit} 之间的整数秒，不能是 ${value}`,
  'bad-cell': ({ text }) => `${quote(text)} 不是格子的名称：请写出列和行，例如 C3`,
  'cell-off-board': ({ name, last }) => `${name} 在雷区之外，雷区的范围是 A1 到 ${last}`,
  'bad-input': ({ kind, time }) =>
    `输入需要已知的类型和有限的时间，不能是 ${time} 时的 ${quote(kind)}`,
  'too-large': ({ megabytes }) => `文件超过了 ${megabytes} MB 的上限`,
  'bad-file': ({ zh }) => zh,
  'no-rows': () => '没有找到任何一行格子',
  'bad-character': ({ line, column, character, allowed }) =>
    `第 ${line} 行第 ${column} 列：${quote(character)} 不是格子，可用的字符是 ${allowed}`,
  'uneven-row': ({ line, column, length, expected }) =>
    `第 ${line} 行第 ${column} 列：这一行有 ${length} 格，应为 ${expected} 格`,
  'no-header': ({ line, column }) =>
    `第 ${line} 行第 ${column} 列：局面应以“宽x高/雷数”开头，例如 9x9/10`,
  'extra-row': ({ line, column, expected }) =>
    `第 ${line} 行第 ${column} 列：雷区只有 ${expected} 行，这一行是多余的`,
  'missing-rows': ({ line, column, rows, expected }) =>
    `第 ${line} 行第 ${column} 列：雷区应有 ${expected} 行，但只有 ${rows} 行`,
  'bad-position': () => '局面需要 width、height、mines 和 tiles（每格一项的 Uint8Array）',
  'bad-tile': ({ index, value }) => `tiles[${index}] 必须在 0 到 14 之间，不能是 ${value}`,
  'clues-conflict': ({ names }) =>
    names.length === 1
      ? `${names[0]} 的数字大于它周围未翻开的格数`
      : `${shortList(names, '、')} 的数字互相矛盾`,
  'mines-do-not-fit': ({ mines, least, most }) =>
    least === undefined
      ? `${mines} 颗雷无论怎样摆放都不符合这些数字`
      : `雷数不能是 ${mines}：这些数字需要 ${least === most ? least : `${least} 到 ${most}`} 颗雷${isBetween(mines, least, most) ? '，但凑不出这个数' : ''}`,
};
