import { formatLevel, type Level, parseLevel } from '../engine/level.ts';
import { type Position, TILE_CHARACTERS, Tile } from '../engine/position.ts';
import { SurefootError } from '../engine/problems.ts';
import { type Alphabet, readGrid, writeRows } from './grid-text.ts';
import { filledLines, type Line, MOST_TITLE_LINES, plainForm } from './text.ts';

const LONGEST_HEADER = 4000;

/** Reads a line such as `9x9/10` and then the rows. A title may stand above. */
export function parsePosition(text: string): Position {
  const values = new Map(Array.from(TILE_CHARACTERS, (character, tile) => [character, tile]));
  const alphabet: Alphabet = { values: values.set('×', Tile.Exploded), summary: '# F ? 0-8 X * !' };
  const lines = filledLines(text);
  const { level, line } = readHeader(lines);
  const { cells } = readGrid(exactly(level.height, lines, line), alphabet, level.width);
  return { ...level, tiles: cells };
}

export function positionRows(position: Omit<Position, 'mines'>): string[] {
  return writeRows(position, position.tiles, TILE_CHARACTERS);
}

export function formatPosition(position: Position): string {
  return `${[formatLevel(position), ...positionRows(position)].join('\n')}\n`;
}

/** Takes lines up to the header. If there is none, it blames the line that looks most like one. */
function readHeader(lines: Iterator<Line, undefined>): { level: Level; line: number } {
  const titles: Line[] = [];
  while (titles.length <= MOST_TITLE_LINES) {
    const line = lines.next().value;
    if (!line) break;
    const text = plainForm(line.text.slice(0, LONGEST_HEADER)).replaceAll('\u200B', '');
    if (/^\d+\s*[X×]\s*\d+\s*\/\s*\d+$/.test(text.trim())) {
      return { level: parseLevel(text), line: line.number };
    }
    titles.push({ number: line.number, text });
  }
  const blamed =
    titles.find(({ text }) => /\d\s*[X×*]\s*\d.*\//.test(text.slice(0, 200))) ?? titles.at(0);
  const column = (blamed?.text.search(/\S|$/) ?? 0) + 1;
  throw new SurefootError('no-header', { line: blamed?.number ?? 1, column });
}

/** The rows under the line numbered `header`, which must be neither more nor fewer than expected. */
export function* exactly(expected: number, lines: Iterable<Line>, header: number): Generator<Line> {
  let rows = 0;
  let last = header;
  for (const line of lines) {
    if (++rows > expected) {
      const column = line.text.search(/\S/) + 1;
      throw new SurefootError('extra-row', { line: line.number, column, expected });
    }
    last = line.number;
    yield line;
  }
  if (rows < expected) {
    throw new SurefootError('missing-rows', { line: last + 1, column: 1, rows, expected });
  }
}
