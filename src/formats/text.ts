import { SurefootError } from '../engine/problems.ts';

const LARGEST_FILE_MEGABYTES = 32;

export const LARGEST_FILE_BYTES = LARGEST_FILE_MEGABYTES * 1024 * 1024;

export function checkFileSize(bytes: number): void {
  if (bytes > LARGEST_FILE_BYTES) {
    throw new SurefootError('too-large', { megabytes: LARGEST_FILE_MEGABYTES });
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
