// The process in which a bot's module runs. It is sent positions, and never a seed or a layout.

import { access } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { type Cell, checkCell } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import words from '../../locales/compiled/en/arena.ts';
import { causeOf } from '../../terminal/store/cause.ts';

/** The first reply, which has no cells, says that the module has loaded. */
export interface Reply {
  readonly cells?: Cell[];
  readonly error?: string;
}

type Choose = (position: Position) => unknown;

const LONGEST_SHOWN = 80;

async function load(file: string): Promise<Choose> {
  await access(file);
  const { default: choose } = (await import(pathToFileURL(file).href)) as { default: unknown };
  if (typeof choose !== 'function') throw new Error(words.noFunction);
  return choose as Choose;
}

async function replyTo(position: Position, choose: Choose): Promise<Reply> {
  let answer: unknown;
  try {
    // A copy, as the tiles that arrive are a view of a larger buffer.
    answer = await choose({ ...position, tiles: Uint8Array.from(position.tiles) });
  } catch (error) {
    const [message, place = ''] = (
      error instanceof Error ? (error.stack ?? '') : inspect(error)
    ).split(/\n\s+(?=at )/);
    return { error: words.threw({ error: `${message} ${place}`.trim() }) };
  }
  const cells = [answer].flat() as (Partial<Cell> | undefined)[];
  if (
    !cells.every((cell): cell is Cell => typeof cell?.x === 'number' && typeof cell.y === 'number')
  )
    return {
      error: words.noCell({
        answer: inspect(answer, { breakLength: Infinity }).slice(0, LONGEST_SHOWN),
      }),
    };
  try {
    return { cells: cells.map(({ x, y }) => checkCell({ x, y }, position)) };
  } catch (error) {
    return { error: causeOf(error) };
  }
}

const send = (reply: Reply): unknown => process.connected && process.send?.(reply);

try {
  const choose = await load(process.argv[2]);
  process.on('message', (position: Position) => void replyTo(position, choose).then(send));
  send({});
} catch (error) {
  const cause =
    error instanceof SyntaxError ? words.badSyntax({ cause: error.message }) : causeOf(error);
  send({
    error:
      (error as NodeJS.ErrnoException).code === 'ERR_UNKNOWN_FILE_EXTENSION'
        ? words.notModule
        : cause,
  });
}
