import { expect, test } from 'vitest';
import { formatPosition, parsePosition } from '../../src/formats/position-text.ts';
import { refusal } from '../support/games.ts';

const CLEAN = '4x2/3\nF#?1\nX*!0\n';

test('a position has its level and its tiles by index', () => {
  const tiles = Uint8Array.of(10, 9, 11, 1, 13, 12, 14, 0);
  expect(parsePosition(CLEAN)).toEqual({ width: 4, height: 2, mines: 3, tiles });
});

test.each([
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['a byte-order mark', `\uFEFF${CLEAN}`],
  ['blank lines', `\n${CLEAN.replaceAll('\n', '\n \n')}`],
  ['a title', `# Expert, 30x16/99\n2024\n扫雷\n${CLEAN}`],
  ['spaces', ' 4 x 2 / 3 \n F # ? 1\nX\t*\u00A0!\u30000 '],
  ['the other letter case', '4X2/3\nf#?1\nx*!0'],
  ['a multiplication sign', '4×2/3\nF#?1\n×*!0'],
  ['full-width characters', '４ｘ２／３\nｆ＃？１\nＸ＊！０'],
])('text with %s reads as the clean text does', (_, text) => {
  expect(formatPosition(parsePosition(text))).toBe(CLEAN);
});

test.each([
  ['', 'no-header', 1, 1],
  ['\n##1\n##1', 'no-header', 2, 1],
  ['Title\n  3x1/one\n##1', 'no-header', 2, 3],
  ['3x1/1\n#9#', 'bad-character', 2, 2],
  ['3x1/1\n##', 'uneven-row', 2, 3],
  ['3x1/1\n###\n\n ###', 'extra-row', 4, 2],
  ['3x2/1\n###\n', 'missing-rows', 3, 1],
  ['3x2/1', 'missing-rows', 2, 1],
])('%j is refused as %s at line %i, column %i', (text, code, line, column) => {
  expect(refusal(() => parsePosition(text))).toMatchObject({ code, line, column });
});

test.each([
  ['1001x1/1\n#', 'bad-side'],
  ['2x1/2\n##', 'bad-mine-count'],
])('%j is past a limit', (text, code) => {
  expect(refusal(() => parsePosition(text)).code).toBe(code);
});
