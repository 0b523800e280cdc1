import { expect, test } from 'vitest';
import { readAny } from '../../src/formats/any/read-any.ts';
import { decodeName } from '../../src/formats/replays/events.ts';
import { filledLines, plainForm, UnknownFile } from '../../src/formats/text.ts';
import { refusal } from '../support/games.ts';

const TEXT = '扫雷\r\n*.\r\n';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16LE with a byte-order mark', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16BE with a byte-order mark', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
])('%s is read', (_, bytes) => {
  expect(new UnknownFile(bytes).text).toBe(TEXT);
});

test('a title in a Windows code page does no harm', () => {
  const gbk = Buffer.from('c9a8c0d70d0a2a2e0d0a', 'hex');
  expect(readAny(gbk)).toMatchObject({ layout: { width: 2, height: 1, mines: 1 } });
});

test.each([
  ['utf-8', '\xe7\x8e\x8b', '王'],
  ['gbk', '\xcd\xf5', '王'],
  ['windows-1252', 'Caf\xe9 \x80 \x92 \x85', 'Café € ’ …'],
])('a name in %s is read', (encoding, bytes, text) => {
  expect(decodeName(Buffer.from(bytes, 'latin1'))).toEqual({ text, encoding });
});

test('a file over the limit is refused', () => {
  const bytes = new Uint8Array(32 * 2 ** 20 + 1);
  expect(refusal(() => readAny(bytes))).toEqual({ code: 'too-large', megabytes: 32 });
});

test('lines are numbered as an editor does, whatever ends them', () => {
  const numbers = Array.from(filledLines('a\r\r\nb\r\rc\n \r\nd'), ({ number }) => number);
  expect(numbers).toEqual([1, 2, 4, 6]);
});

test('a pile of accents, which would take minutes to normalise, is one bad character', () => {
  expect(plainForm(`a${'\u0301\u0323'.repeat(500_000)}b`)).toBe('A\uFFFDB');
});
