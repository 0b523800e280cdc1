// A row can share its line with words, as in `board = [[0,1,0],` or `12110 <- here?`.

import { hasWord } from '../text.ts';
import { isCell, symbolsIn } from './symbols.ts';

const GAPS = /[,;|]/g;
/** A title's own number, such as a year, is no row. */
const BARE_NUMBER = /^[1-9]\d{0,3}$/;

const isCells = (text: string): boolean =>
  symbolsIn(text.replace(GAPS, ' ')).every(isCell) && !/^\p{L}{2,}$/u.test(text);

/** The runs of cells that a line with other text on it begins and ends with. */
export function rowsWithin(text: string): string[] {
  const words = text.trim().split(/(?<=[\s=([]|:(?![A-Z_]+:|$))(?<!:[A-Z_]+:)/);
  const isRemark = (word: string): boolean =>
    !isCells(word.trim()) || hasWord(word.replace(/:\w+:/g, ''));
  const [first, last] = [words.findIndex(isRemark), words.findLastIndex(isRemark)];
  if (first < 0) return [];
  const before = words[first].startsWith('MINE') ? '' : words.slice(0, first).join('');
  const after = words.slice(last + 1).join('');
  return [before, BARE_NUMBER.test(after) ? '' : after].filter((run) => run.trim());
}
