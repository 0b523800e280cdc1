import { TextDecoder } from 'node:util';
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';

/** Far more than any move needs. The rest of a line is dropped, so that none can fill the memory. */
const LONGEST_LINE = 1000;

/** Gives each line as soon as it ends. Unlike `node:readline`, it reads PowerShell's UTF-16 too. */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let unfinished = '';
  for await (const chunk of input) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    const text = unfinished + decoder.decode(chunk, { stream: true });
    const lines = text.split('\n').map((line) => line.slice(0, LONGEST_LINE));
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  if (unfinished) yield unfinished;
}
