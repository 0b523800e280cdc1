import { formatLevel } from '../engine/level.ts';
import { type Position, TILE_CHARACTERS } from '../engine/position.ts';
import { writeRows } from './grid-text.ts';

export function positionRows(position: Position): string[] {
  return writeRows(position, position.tiles, TILE_CHARACTERS);
}

export function formatPosition(position: Position): string {
  return `${[formatLevel(position), ...positionRows(position)].join('\n')}\n`;
}
