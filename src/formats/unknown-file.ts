import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { LONGEST_SIDE } from '../engine/level.ts';
import { filledLines, type Line, MOST_TITLE_LINES, plainForm } from './text.ts';

/** The largest board fits in this as a link, an ID or hexadecimal text. */
const LONGEST_HEAD = 1_100_000;
const MOST_HEAD_LINES = MOST_TITLE_LINES + 1 + LONGEST_SIDE;

/** A file whose format is yet to be found. It is decoded once at most, for all that try it. */
export class UnknownFile {
  readonly bytes: Uint8Array;
  #text: string | undefined;
  #head: Line[] | undefined;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** UTF-8, or UTF-16 if a byte-order mark says so. */
  get text(): string {
    this.#text ??= legacyHookDecode(this.bytes);
    return this.#text;
  }

  /** The first filled lines, trimmed and in their plain form. */
  get head(): readonly Line[] {
    this.#head ??= Array.from(
      firstOf(filledLines(this.text.slice(0, LONGEST_HEAD)), MOST_HEAD_LINES),
      ({ number, text }) => ({ number, text: plainForm(text).replaceAll('\u200B', '').trim() }),
    );
    return this.#head;
  }

  /** A stray control character is a slip in a text, which its reader will point to. */
  get isText(): boolean {
    const controls = this.text.slice(0, 1000).match(/[^\P{Cc}\s]/gu) ?? [];
    return controls.length <= 2;
  }
}

export function extensionOf(fileName: string): string {
  return /\.(\w+)$/.exec(fileName)?.[1].toLowerCase() ?? '';
}

/** Up to `count` items. Unlike a loop that breaks, it leaves the rest to be read. */
export function* firstOf<Item>(items: Iterator<Item>, count: number): Generator<Item> {
  for (let taken = 0; taken < count; taken++) {
    const next = items.next();
    if (next.done) return;
    yield next.value;
  }
}
