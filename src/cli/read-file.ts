import { createReadStream } from 'node:fs';
import { checkFileSize } from '../formats/text.ts';
import { causeOf } from '../terminal/cause.ts';

/** Reads a file, or standard input for `-`, and parses it. Any failure names the file. */
export async function readFileAs<T>(path: string, parse: (bytes: Uint8Array) => T): Promise<T> {
  const isStandardInput = path === '-';
  try {
    return parse(await readUpToLimit(isStandardInput ? process.stdin : createReadStream(path)));
  } catch (error) {
    const name = isStandardInput ? 'standard input' : path;
    throw new Error(`${name}: ${causeOf(error)}`, { cause: error });
  }
}

/** Counts as it reads, since a pipe has no size to ask for and may never end. */
async function readUpToLimit(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkFileSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
