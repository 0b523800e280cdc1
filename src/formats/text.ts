import { SurefootError } from '../engine/problems.ts';

const LARGEST_FILE_MEGABYTES = 32;

export const LARGEST_FILE_BYTES = LARGEST_FILE_MEGABYTES * 1024 * 1024;

export function checkFileSize(bytes: number): void {
  if (bytes > LARGEST_FILE_BYTES) {
    throw new SurefootError('too-large', { megabytes: LARGEST_FILE_MEGABYTES });
  }
}

/** Decodes a text file that does not say what it is in: UTF-16, UTF-8, GBK or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  const utf16 = utf16Flavour(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  return (
    decodeStrictly(bytes, 'utf-8') ??
    decodeStrictly(bytes, 'gb18030') ??
    new TextDecoder('windows-1252').decode(bytes)
  );
}

/** Without a byte-order mark, UTF-16 gives itself away by the zero half of an ASCII character. */
export function utf16Flavour(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const firstZero = bytes.indexOf(0);
  if (firstZero < 0 || bytes.length % 2 === 1) return undefined;
  return firstZero % 2 === 1 ? 'utf-16le' : 'utf-16be';
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export interface Line {
  /** From 1, counting blank lines too, as an editor does. */
  readonly number: number;
  readonly text: string;
}

/** The lines that hold anything. They come one at a time, so that a huge file can be refused early. */
export function* filledLines(text: string): Generator<Line, undefined> {
  checkFileSize(text.length);
  let number = 1;
  const pieces = /\r*\n|\r|[^\r\n]+/g;
  for (const [piece] of text.replace(/^\uFEFF/, '').matchAll(pieces)) {
    if (piece[0] === '\r' || piece[0] === '\n') number++;
    else if (/[^\s\u200B]/.test(piece)) yield { number, text: piece };
  }
}

/** Undoes what keyboards and word processors do to a character: width, case, `...` made into `…`. */
export function plainForm(text: string): string {
  return text.normalize('NFKC').replaceAll('。', '.').toUpperCase();
}
