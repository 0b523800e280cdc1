// The boards of Arbiter, JSMinesweeper and LlamaSweeper, as bytes or as hexadecimal text.

import { cellAt } from '../../engine/grid.ts';
import type { Layout } from '../../engine/layout.ts';
import { ByteReader, bigEndian, fromHex } from '../bytes.ts';
import { checkSidesFitBytes, readSizeAndMines } from '../mine-lists.ts';
import { type OpenedBoard, refusal } from '../opened.ts';
import { filledLines, hasWord, plainForm, type UnknownFile } from '../text.ts';

const HEX_LINE = /^[\dA-F\s]+$/;
/** The largest board, with a line for each byte, in UTF-16. */
const LARGEST_HEX_FILE = 1_100_000;

export function readMbf(bytes: Uint8Array): OpenedBoard {
  const reader = new ByteReader(bytes, 'MBF');
  const layout = readSizeAndMines(reader);
  if (reader.remaining > 0) throw refusal('extra-bytes', { count: reader.remaining });
  return { kind: 'board', format: 'mbf', layout };
}

export function writeMbf(layout: Layout): Uint8Array {
  checkSidesFitBytes(layout, 'MBF');
  const bytes = [layout.width, layout.height, ...bigEndian(layout.mines, 2)];
  layout.isMine.forEach((mine, index) => {
    const { x, y } = cellAt(layout, index);
    if (mine) bytes.push(x, y);
  });
  return Uint8Array.from(bytes);
}

/** A grid with no mines is all digits too, but they are zeros, and no board is 0 wide. */
export function isHexMbf(file: UnknownFile): boolean {
  return /^(?!00).{8}/.test(hexDigits(file));
}

export function readHexMbf(file: UnknownFile): OpenedBoard {
  const digits = hexDigits(file);
  if (digits.length % 2 === 1) throw refusal('truncated', { format: 'MBF' });
  return readMbf(fromHex(digits));
}

/** Empty unless all that follows the title is hexadecimal. */
function hexDigits(file: UnknownFile): string {
  if (file.bytes.length > LARGEST_HEX_FILE) return '';
  let digits = '';
  for (const { text } of filledLines(plainForm(file.text).replaceAll('\u200B', ''))) {
    // A spreadsheet's cells are single digits, and a byte is two.
    if (/(^|\s)\d\s+\d(\s|$)/.test(text) && /\t/.test(file.text)) return '';
    if (HEX_LINE.test(text)) digits += text.replace(/\s/g, '');
    else if (digits || !hasWord(text) || text.includes('#')) return '';
  }
  return digits;
}
