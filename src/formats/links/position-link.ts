// A position, as the fragment of an address. See docs/coach.md.

import { checkLevel } from '../../engine/level.ts';
import { type Position, TILE_CHARACTERS } from '../../engine/position.ts';
import { refusal } from '../opened.ts';
import { decodeEnvelope, encodeEnvelope } from './envelope.ts';

export const POSITION_MARK = '#position=';

/** The width and the height take two bytes each, and the mine count four. */
const HEAD_BYTES = 8;

/** The fragment, from its `#` on. Two tiles share a byte. */
export function formatPositionLink({ width, height, mines, tiles }: Position): string {
  const body = new Uint8Array(HEAD_BYTES + Math.ceil(tiles.length / 2));
  const head = new DataView(body.buffer);
  head.setUint16(0, width, true);
  head.setUint16(2, height, true);
  head.setUint32(4, mines, true);
  tiles.forEach((tile, index) => {
    body[HEAD_BYTES + (index >> 1)] |= tile << shiftOf(index);
  });
  return POSITION_MARK + encodeEnvelope(body);
}

export function parsePositionLink(text: string): Position {
  const body = decodeEnvelope(text, POSITION_MARK);
  if (body.length < HEAD_BYTES) throw refusal('link-damaged');
  const head = new DataView(body.buffer, body.byteOffset);
  const level = checkLevel({
    width: head.getUint16(0, true),
    height: head.getUint16(2, true),
    mines: head.getUint32(4, true),
  });
  const cells = level.width * level.height;
  if (body.length !== HEAD_BYTES + Math.ceil(cells / 2)) throw refusal('link-damaged');
  const tiles = new Uint8Array(cells).map(
    (_, index) => (body[HEAD_BYTES + (index >> 1)] >> shiftOf(index)) & 15,
  );
  if (tiles.some((tile) => tile >= TILE_CHARACTERS.length)) throw refusal('link-damaged');
  return { ...level, tiles };
}

function shiftOf(index: number): number {
  return 4 * (index % 2);
}
