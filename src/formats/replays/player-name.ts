import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { refusal } from '../refusal.ts';

export interface PlayerName {
  readonly text: string;
  readonly encoding: string;
}

/** Older programs store a name in the player's Windows code page, and do not say which. */
export const CODE_PAGES = ['gbk', 'windows-1252'];

/** Uses the first of `encodings` in which the bytes are valid. Any are valid in Windows-1252. */
export function decodeName(bytes: Uint8Array, encodings = ['utf-8', ...CODE_PAGES]): PlayerName {
  for (const encoding of encodings) {
    try {
      return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), encoding };
    } catch {
      // Try the next.
    }
  }
  throw refusal('bad-utf-8');
}
