// The links of PTTACGfans' ZiNi calculator and LlamaSweeper: ?b=<size>&m=<mines>.

import type { Size } from '../../engine/grid.ts';
import { NAMED_LEVELS } from '../../engine/level.ts';
import { SurefootError } from '../../engine/problems.ts';
import { checkSize, unpackBitmap } from '../mine-lists.ts';
import { type OpenedBoard, refusal } from '../opened.ts';
import type { UnknownFile } from '../text.ts';

const SIZE = /(?:^|[?&;])B=(\d+)/;
/** It stops at what may close a link in a sentence, in Markdown or in HTML. */
const MINES = /(?:^|[?&;])M=([^&#\s"'>),.]*)/d;
const CELLS_PER_DIGIT = 5;
const NUMBERED_SIZES: Record<string, Size | undefined> = {
  1: NAMED_LEVELS.beginner,
  2: NAMED_LEVELS.intermediate,
  3: NAMED_LEVELS.expert,
};

export function isPttacg({ head }: UnknownFile): boolean {
  return head.some(({ text }) => SIZE.test(text));
}

export function readPttacg({ head }: UnknownFile): OpenedBoard {
  const { number: line = 1, text = '' } = head.find((each) => SIZE.test(each.text)) ?? {};
  const mines = MINES.exec(text);
  if (!mines) throw refusal('missing-field', { name: 'm=' });
  const size = readSize(SIZE.exec(text)?.[1] ?? '');
  const digits = Array.from(mines[1], (character, at) => {
    const digit = parseInt(character, 2 ** CELLS_PER_DIGIT);
    if (!Number.isNaN(digit)) return digit;
    const column = (mines.indices?.[1]?.[0] ?? 0) + at + 1;
    throw new SurefootError('bad-character', { line, column, character, allowed: '0-9 a-v' });
  });
  const expected = Math.ceil((size.width * size.height) / CELLS_PER_DIGIT);
  if (digits.slice(expected).some(Boolean))
    throw refusal('wrong-length', { found: digits.length, expected });
  return { kind: 'board', format: 'pttacg', layout: unpackBitmap(size, digits, CELLS_PER_DIGIT) };
}

function readSize(digits: string): Size {
  const half = Math.floor(digits.length / 2);
  const size = { width: Number(digits.slice(0, half)), height: Number(digits.slice(half)) };
  return checkSize(NUMBERED_SIZES[digits] ?? size);
}
