import { createLayout, type Layout } from '../engine/layout.ts';
import { type Alphabet, readGrid, writeRows } from './grid-text.ts';
import { filledLines, type Line, plainForm } from './text.ts';

const ALPHABET: Alphabet = {
  values: new Map(Array.from('*.012345678', (character) => [character, Number(character === '*')])),
  summary: '* . 0-8',
};

/** Reads one row a line: `*` for a mine, `.` or a digit for a safe cell. A title may stand above. */
export function parseLayout(text: string): Layout {
  return readLayout(withoutTitle(filledLines(text)));
}

export function readLayout(lines: Iterable<Line>): Layout {
  const grid = readGrid(lines, ALPHABET);
  return createLayout(grid, grid.cells);
}

export function layoutRows(layout: Layout): string[] {
  return writeRows(layout, layout.isMine, '.*');
}

export function formatLayout(layout: Layout): string {
  return `${layoutRows(layout).join('\n')}\n`;
}

function* withoutTitle(lines: Iterable<Line>): Generator<Line> {
  let inTitle = true;
  for (const line of lines) {
    inTitle &&= isTitle(line.text);
    if (!inTitle) yield line;
  }
}

/** A first row with a typing slip must be refused, not dropped, so a title has to be unlike a row. */
function isTitle(text: string): boolean {
  const plain = plainForm(text.slice(0, 200));
  const count = (pattern: RegExp): number => plain.match(pattern)?.length ?? 0;
  const foreign = count(/[^*.\d\s\u200B]/g);
  const hasWord = /\p{L}{3}|\p{sc=Han}/u.test(plain);
  return foreign > count(/[*.]/g) && (hasWord || foreign > 1);
}
