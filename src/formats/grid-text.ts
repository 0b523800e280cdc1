import type { Size } from '../engine/grid.ts';
import { checkSide, LONGEST_SIDE } from '../engine/level.ts';
import { SurefootError } from '../engine/problems.ts';
import { type Line, plainForm } from './text.ts';

export interface Alphabet {
  /** The value of each character that stands for a cell. */
  readonly values: ReadonlyMap<string, number>;
  /** Those characters, as an error message lists them. */
  readonly summary: string;
}

export interface Grid extends Size {
  readonly cells: Uint8Array;
}

const SPACE = /[\s\u200B]/;

/** Reads rows of cells. All must be `width` long, or else as long as the first. */
export function readGrid(lines: Iterable<Line>, alphabet: Alphabet, width?: number): Grid {
  const rows: number[][] = [];
  for (const line of lines) {
    const row = readRow(line, alphabet, width ?? rows.at(0)?.length);
    checkSide('height', rows.push(row));
  }
  if (rows.length === 0) throw new SurefootError('no-rows', {});
  return { width: rows[0].length, height: rows.length, cells: Uint8Array.from(rows.flat()) };
}

function readRow({ number: line, text }: Line, alphabet: Alphabet, expected?: number): number[] {
  const row: number[] = [];
  const plainForms = new Map<string, string>();
  let length = 0;
  let column = 0;
  // Where the first cell too many stands, or else where the first missing one should.
  let unevenAt = 1;
  for (const character of text) {
    column++;
    let plainText = character;
    if (!alphabet.values.has(character)) {
      plainText = plainForms.get(character) ?? (SPACE.test(character) ? '' : plainForm(character));
      plainForms.set(character, plainText);
    }
    if (!plainText) continue;
    if (expected === undefined || length <= expected) unevenAt = column;
    for (const plain of plainText) {
      const value = alphabet.values.get(plain);
      if (value === undefined) {
        const allowed = alphabet.summary;
        throw new SurefootError('bad-character', { line, column, character, allowed });
      }
      // A line of megabytes is counted, but not kept.
      if (length++ < LONGEST_SIDE) row.push(value);
    }
  }
  if (expected !== undefined && length !== expected) {
    if (length < expected) unevenAt++;
    throw new SurefootError('uneven-row', { line, column: unevenAt, length, expected });
  }
  checkSide('width', length);
  return row;
}

export function writeRows({ width, height }: Size, cells: Uint8Array, alphabet: string): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from(cells.subarray(y * width, (y + 1) * width), (cell) => alphabet[cell]).join(''),
  );
}
