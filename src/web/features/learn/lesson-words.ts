import type { LessonName } from '../../../coach/lessons/course.ts';
import { translated } from '../../shell/words.ts';

/** Each lesson's example, before and after. The teaching speaks of these. */
export const PICTURES: Record<LessonName, readonly [before: string, after: string]> = {
  mines: ['01#/011/000', '01F/011/000'],
  safe: ['#F#/111/000', '1F1/111/000'],
  '1-1': ['####/1111', '##1#/1111'],
  '1-2': ['####/1222', '##F#/1222'],
  '1-2-1': ['#####/11211', '1F2F1/11211'],
  '1-2-2-1': ['######/#1221#', '01FF10/012210'],
  reduced: ['####/2211/F100', '##1#/2211/F100'],
  chains: ['#?###/#113#/#101#/#212#/#####', '#1###/#113#/#101#/#212#/#####'],
  counting: ['###/1##', '##1/1#1'],
  guessing: ['#####/1####', '#####/1###1'],
};

export const lessonWords = translated<
  Record<LessonName, { title: string; teaching: string; tip: string }>
>(
  {
    mines: {
      title: 'Finding Mines',
      teaching:
        'A number counts the mines in the eight cells around it. If it touches just that many covered cells, they are all mines. The 1 in the middle touches only one covered cell, so that is its mine. Corners are the place to look.',
      tip: 'Look for a number that touches only as many covered cells as it says.',
    },
    safe: {
      title: 'Finding Safe Cells',
      teaching:
        'Once a number touches as many known mines as it says, it has no more to give, and every other cell around it is safe. The flag is the one mine of the 1 below it, so the cells on both sides can be opened.',
      tip: 'Look for a number that already has all its mines flagged.',
    },
    '1-1': {
      title: 'The 1-1 Pattern',
      teaching:
        'The 1 at the left edge has its mine in one of two cells. The next 1 touches both of those, so whichever it is, that is its mine too. Its third cell is safe, though you still do not know where the mine is.',
      tip: 'Look for two 1s side by side, where one touches every covered cell that the other does.',
    },
    '1-2': {
      title: 'The 1-2 Pattern',
      teaching:
        'The first 2 needs two mines among three cells. The 1 on its left touches two of those, and allows only one mine there. So the other mine is in the third cell, on the side away from the 1.',
      tip: 'Look for a 1 and a 2 side by side. The mine is past the 2.',
    },
    '1-2-1': {
      title: 'The 1-2-1 Pattern',
      teaching:
        'Along a straight wall, 1-2-1 is the 1-2 pattern from both sides. The mines face the two 1s. That fills all three numbers, so the cell that faces the 2 is safe, and so are the cells past the 1s.',
      tip: 'The mines face the 1s. The other cells beside the three numbers are safe.',
    },
    '1-2-2-1': {
      title: 'The 1-2-2-1 Pattern',
      teaching:
        'Along a straight wall, each 1-2 puts a mine past its 2, which is in front of the other 2. So the mines face the two 2s. That fills all four numbers, and every other cell that they touch is safe.',
      tip: 'The mines face the 2s. The other cells beside the four numbers are safe.',
    },
    reduced: {
      title: 'Patterns in Disguise',
      teaching:
        'Take the known mines off a number, and what is left is all that matters. The two 2s on the left both touch the flag, so each needs just one more mine. They are a 1-1 in disguise, and the third cell is safe.',
      tip: 'Take the flags off each number, and look for a pattern that you know.',
    },
    chains: {
      title: 'Longer Chains',
      teaching:
        'When no two numbers settle anything, suppose that a cell is a mine and follow what that forces, from number to number. A mine at the question mark would fill the 1 beside the 3. The 3 would then need all three cells on its right, which is too many for the 1 below it. So that cell is safe.',
      tip: 'Suppose a mine, and follow it until some number cannot be met.',
    },
    counting: {
      title: 'Counting Mines',
      teaching:
        'Near the end, the count of mines left is a clue too. Say that one mine is left here. The 1 needs it in one of its own three cells, so there is none for anywhere else, and the cells on the right are safe.',
      tip: 'Add up the mines that the numbers need, and compare that with the mines left.',
    },
    guessing: {
      title: 'Guessing Well',
      teaching:
        'When nothing is safe, compare the risks. The 1 has one mine among three cells: 33% each. If just one more mine is left for the six other cells, each of those risks only 17%. Of equal risks take a corner, which most often opens an area.',
      tip: 'Share each number’s mines among its cells, and the rest among the cells that no number touches.',
    },
  },
  {
    zh: {
      mines: {
        title: '找出雷',
        teaching:
          '数字表示它周围八格里有几颗雷。如果它旁边未翻开的格子正好这么多，这些格子就全是雷。中间的 1 只挨着一个未翻开的格子，那就是它的雷。这种情况多在拐角处。',
        tip: '找一个数字：它旁边未翻开的格子数正好等于它。',
      },
      safe: {
        title: '找出安全格',
        teaching:
          '一个数字旁边已知的雷够数了，它周围其余的格子就都安全。图中的旗就是它下方那个 1 的雷，所以两边的格子都可以翻开。',
        tip: '找一个雷已经全部插上旗的数字。',
      },
      '1-1': {
        title: '1-1 定式',
        teaching:
          '靠左边的 1，它的雷在两格之一。旁边的 1 也挨着这两格，所以不管雷在哪一格，都同时是它的雷。虽然还不知道雷在哪里，它的第三格一定安全。',
        tip: '找两个相邻的 1，其中一个挨着另一个的全部未翻开格。',
      },
      '1-2': {
        title: '1-2 定式',
        teaching:
          '第一个 2 的三格里有两颗雷。它左边的 1 挨着其中两格，那两格里最多只有一颗。所以另一颗一定在第三格，也就是远离 1 的那一侧。',
        tip: '找相邻的 1 和 2。雷在 2 的外侧。',
      },
      '1-2-1': {
        title: '1-2-1 定式',
        teaching:
          '沿着一条直边，1-2-1 就是左右各一个 1-2 定式。雷正对着两个 1。这样三个数字都满了，所以正对 2 的格子安全，两个 1 外侧的格子也安全。',
        tip: '雷正对着两个 1。这三个数字旁的其他格子都安全。',
      },
      '1-2-2-1': {
        title: '1-2-2-1 定式',
        teaching:
          '沿着一条直边，每个 1-2 都在 2 的外侧定出一颗雷，恰好正对另一个 2。所以雷正对着两个 2。这样四个数字都满了，它们挨着的其他格子都安全。',
        tip: '雷正对着两个 2。这四个数字旁的其他格子都安全。',
      },
      reduced: {
        title: '变形的定式',
        teaching:
          '把已知的雷从数字里减掉，只看剩下的。左边两个 2 都挨着那面旗，各自只差一颗雷。它们其实就是 1-1 定式，所以第三格安全。',
        tip: '从每个数字里减去旗数，再找你认识的定式。',
      },
      chains: {
        title: '连锁推理',
        teaching:
          '任何两个数字都定不下来时，就假设某一格是雷，顺着数字一个个推下去。如果问号处是雷，3 左边的 1 就满了；3 右边的三格就必须全是雷，可这对它下方的 1 来说太多了。所以那一格安全。',
        tip: '假设一格是雷，一直推到某个数字无法满足。',
      },
      counting: {
        title: '数雷',
        teaching:
          '快结束时，剩余雷数也是线索。假设图中只剩一颗雷。它必须在 1 旁边的三格里，别处就没有雷了，所以右边的格子都安全。',
        tip: '把各个数字还需要的雷加起来，和剩余雷数比一比。',
      },
      guessing: {
        title: '聪明地猜',
        teaching:
          '没有安全格时，就比较风险。1 的三格里有一颗雷，每格 33%。如果其余六格里只剩一颗雷，每格就只有 17%。风险相同时选角落，那里最容易翻开一片。',
        tip: '把每个数字的雷平摊到它的格子上，剩下的雷平摊到不挨数字的格子上。',
      },
    },
  },
);
