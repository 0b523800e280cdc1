import { expect, test } from 'vitest';
import { formatLayout, parseLayout } from '../../src/formats/layout-text.ts';
import { refusal } from '../support/games.ts';

const CLEAN = '*.*.\n...*\n';

test('a layout has its size, its mine count and its mines by index', () => {
  const isMine = Uint8Array.of(1, 0, 1, 0, 0, 0, 0, 1);
  expect(parseLayout(CLEAN)).toEqual({ width: 4, height: 2, mines: 3, isMine });
});

test.each([
  ['no last line break', '*.*.\n...*'],
  ['CRLF', '*.*.\r\n...*\r\n'],
  ['CR', '*.*.\r...*\r'],
  ['a byte-order mark', '\uFEFF*.*.\n...*'],
  ['blank lines', '\n \n*.*.\n\t\n...*\n\n'],
  ['a title', 'My board, no. 2\n*.*.\n...*'],
  ['a Chinese title', '扫雷\n*.*.\n...*'],
  ['its level as a title', '4x2/3\n*.*.\n...*'],
  ['spaces between and around cells', '  * . * . \n.\t.\u00A0.\u3000*'],
  ['digits for safe cells', '*2*2\n122*'],
  ['full-width characters', '＊．＊。\n０．．＊'],
  ['three dots made into an ellipsis', '*.*.\n…*'],
])('text with %s reads as the clean text does', (_, text) => {
  expect(formatLayout(parseLayout(text))).toBe(CLEAN);
});

test.each([
  ['*.*.\n.x.*', 2, 2, 'x'],
  ['*.o.\n...*', 1, 3, 'o'],
  ['Title\r\n\r\n* . * .\r\n. . 9 *', 4, 5, '9'],
  ['*.*.\n..💣*', 2, 3, '💣'],
  ['*.*.\n...*\nThe end', 3, 1, 'T'],
])('%j is refused at line %i, column %i, for %s', (text, line, column, character) => {
  const expected = { code: 'bad-character', line, column, character };
  expect(refusal(() => parseLayout(text))).toMatchObject(expected);
});

test.each([
  ['*.*.\n..*', 'line 2, column 4: this row has 3 cells, but should have 4'],
  ['*.*.\n\n. . . * . .', 'line 3, column 9: this row has 6 cells, but should have 4'],
])('the uneven rows of %j are refused', (text, message) => {
  expect(() => parseLayout(text)).toThrow(message);
});

test.each([
  ['nothing', '', { code: 'no-rows' }],
  ['only a title', 'My board\n', { code: 'no-rows' }],
  ['only mines', '**\n**', { code: 'bad-mine-count', value: 4 }],
  ['1,001 columns', '.'.repeat(1001), { code: 'bad-side', side: 'width', limit: 1000 }],
  ['3,000 spaced columns', '. '.repeat(3000), { code: 'bad-side', value: 3000 }],
  ['1,001 rows', '.\n'.repeat(1001), { code: 'bad-side', side: 'height', limit: 1000 }],
  ['over 32 MB', '.'.repeat(32 * 2 ** 20 + 1), { code: 'too-large', megabytes: 32 }],
])('text with %s is refused', (_, text, expected) => {
  expect(refusal(() => parseLayout(text))).toMatchObject(expected);
});

test('the largest layout is written as it was read', () => {
  const text = `${'..*.'.repeat(250)}\n`.repeat(1000);
  expect(formatLayout(parseLayout(text))).toBe(text);
});
