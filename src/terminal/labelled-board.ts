import { columnName } from '../engine/grid.ts';
import type { Position } from '../engine/position.ts';
import { positionRows } from '../formats/position-text.ts';

/** A position with column letters and row numbers. `AD` reads downward, so Expert fits 80 columns. */
export function labelledBoard(position: Position): string[] {
  const { width, height } = position;
  const nameLength = columnName(width - 1).length;
  const names = Array.from({ length: width }, (_, x) => columnName(x).padStart(nameLength));
  const line = (label: string, cells: readonly string[]): string =>
    `${label.padStart(String(height).length)}  ${cells.join(' ')}`;
  const heading = Array.from({ length: nameLength }, (_, at) => names.map((name) => name[at]));
  return [
    ...heading.map((letters) => line('', letters)),
    ...positionRows(position).map((row, y) => line(String(y + 1), row.split(''))),
  ];
}
