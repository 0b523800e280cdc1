import type { Position } from '../engine/position.ts';
import type { OpenedPosition } from '../formats/opened.ts';
import { readText } from '../formats/pasted/read-text.ts';

/** Rows may stand on one line, with `/` between them. A diagram shows no mine count, and needs no header. */
export function readDiagram(text: string): Position {
  const [header = ''] = /^\s*\d+[x×]\d+\/\d+/i.exec(text) ?? [];
  const rows = text.slice(header.length).replaceAll('/', '\n');
  const read = readText(`${header}\n${rows}`.trimStart(), 'position', header ? {} : { mines: 0 });
  return (read as OpenedPosition).position;
}
