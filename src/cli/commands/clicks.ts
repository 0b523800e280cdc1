import { cellName } from '../../engine/grid.ts';
import type { Layout } from '../../engine/layout.ts';
import { boardOf, readAny } from '../../formats/any/read-any.ts';
import { lacksMineCount } from '../../formats/opened.ts';
import words from '../../locales/compiled/en/clicks.ts';
import { fewestClicks } from '../../solver/clicks/fewest-clicks.ts';
import { readFileAs } from '../io/files.ts';
import { print } from '../io/output.ts';

export interface ClicksOptions {
  readonly json?: boolean;
}

export async function clicks(file: string, { json }: ClicksOptions): Promise<void> {
  const found = fewestClicks(await readFileAs(file, (bytes) => readLayout(bytes, file)));
  const { bbbv, isProven: proven } = found;
  const route = found.route.map((move) => `${move.kind} ${cellName(move)}`);
  if (json) return print(`${JSON.stringify({ clicks: found.clicks, bbbv, proven, route })}\n`);
  const summary = `${words.count(found)} ${proven ? words.proven : words.unproven}`;
  await print(`${summary}\n\n${route.join('\n')}\n`);
}

function readLayout(bytes: Uint8Array, file: string): Layout {
  try {
    const opened = readAny(bytes, file);
    if (opened.kind !== 'position' || opened.layout) return boardOf(opened).layout;
  } catch (error) {
    // Asking for the mine count would mislead, as the position would still be refused.
    if (!lacksMineCount(error)) throw error;
  }
  throw new Error(words.unknownMines);
}
