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
  return guessText(bytes).text;
}

export interface DecodedText {
  readonly text: string;
  readonly encoding: 'utf-8' | 'gbk' | 'windows-1252';
}

export function guessText(bytes: Uint8Array): DecodedText {
  const text = decodeStrictly(bytes, 'utf-8');
  return text === undefined ? guessCodePage(bytes) : { text, encoding: 'utf-8' };
}

export function guessCodePage(bytes: Uint8Array): DecodedText {
  const text = decodeStrictly(bytes, 'gb18030');
  if (text !== undefined) return { text, encoding: 'gbk' };
  // Unless it streams, Node 20 takes a short cut through Latin-1, where € and ’ are controls.
  const encoding = 'windows-1252';
  return { text: new TextDecoder(encoding).decode(bytes, { stream: true }), encoding };
}

/** Without a byte-order mark, UTF-16 gives itself away by the zero half of an ASCII character. */
export function utf16Flavour(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const firstZero = bytes.indexOf(0);
  if (firstZero < 0 || bytes.length % 2 === 1) return undefined;
  return firstZero % 2 === 1 ? 'utf-16le' : 'utf-16be';
}

export function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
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

export const MOST_TITLE_LINES = 50;

/** The lines that hold anything. They come one at a time, so that a huge file can be refused early. */
export function* filledLines(text: string): Generator<Line, undefined> {
  checkFileSize(text.length);
  let number = 1;
  let start = Number(text[0] === '\uFEFF');
  for (let at = start; at <= text.length; at++) {
    if (at < text.length && text[at] !== '\n' && text[at] !== '\r') continue;
    const line = text.slice(start, at);
    if (line && /[^\s\u200B]/.test(line)) yield { number, text: line };
    // CRLF that went through a text-mode copy has two CRs.
    if (text.startsWith('\r\r\n', at)) at++;
    if (text.startsWith('\r\n', at)) at++;
    start = at + 1;
    number++;
  }
}

/** Undoes what keyboards and word processors do to a character: width, case, `...` made into `…`. */
export function plainForm(text: string): string {
  // Normalising sorts each pile of accents, in quadratic time.
  const bounded = text.replace(/[\p{M}\uFF9E\uFF9F]{30,}/gu, '\uFFFD');
  return bounded.normalize('NFKC').replaceAll('。', '.').toUpperCase();
}
