import { expect, test } from 'vitest';
import { decodeText, filledLines, plainForm } from '../../src/formats/text.ts';
import { refusal } from '../support/games.ts';

const TEXT = '扫雷\r\n*.\r\n';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16LE', Buffer.from(TEXT, 'utf16le')],
  ['UTF-16LE with a byte-order mark', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(TEXT, 'utf16le').swap16()],
  ['UTF-16BE with a byte-order mark', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['GBK', Buffer.from('c9a8c0d70d0a2a2e0d0a', 'hex')],
])('%s is recognised', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('what fits no other encoding is read as Windows-1252', () => {
  expect(decodeText(Buffer.from('Café\n\x80 \x92 \x85', 'latin1'))).toBe('Café\n€ ’ …');
});

test('a file over the limit is refused', () => {
  const bytes = new Uint8Array(32 * 2 ** 20 + 1);
  expect(refusal(() => decodeText(bytes))).toEqual({ code: 'too-large', megabytes: 32 });
});

test('lines are numbered as an editor does, whatever ends them', () => {
  const numbers = Array.from(filledLines('a\r\r\nb\r\rc\n \r\nd'), ({ number }) => number);
  expect(numbers).toEqual([1, 2, 4, 6]);
});

test('a pile of accents, which would take minutes to normalise, is one bad character', () => {
  expect(plainForm(`a${'\u0301\u0323'.repeat(500_000)}b`)).toBe('A\uFFFDB');
});
