import { RANKED_LEVELS, sameLevel } from '../../engine/level.ts';
import { writeRows } from '../grid-text.ts';
import { CLASSIC_CELL_SIZE } from './events.ts';
import type { PlainEvent } from './mouse-event-writer.ts';
import type { PlainGame } from './plain-game.ts';

const MODES: Record<PlainGame['mode'], string> = {
  safe: 'Classic',
  opening: 'Opening',
  'no-guess': 'No-guess',
  fair: 'Lucky',
  given: 'UPK',
  // An undo can show mines, as a known board does. Flop Player refuses the mode `Cheat`.
  undo: 'UPK',
};

export function writeRawvf({
  layout,
  events,
  timeMs,
  marks,
  mode,
  player,
  playedAt,
}: PlainGame): Uint8Array {
  const level = Object.entries(RANKED_LEVELS).find(([, ranked]) => sameLevel(ranked, layout));
  const lines = [
    'RawVF_Version: Rev6',
    'Program: Surefoot',
    ...(player ? [`Player: ${player}`] : []),
    ...(playedAt ? [`Timestamp: ${playedAt}`] : []),
    `Level: ${level?.[0] ?? 'Custom'}`,
    `Width: ${layout.width}`,
    `Height: ${layout.height}`,
    `Mines: ${layout.mines}`,
    `Marks: ${marks ? 'On' : 'Off'}`,
    `Time: ${seconds(timeMs)}`,
    `Mode: ${MODES[mode]}`,
    'Board:',
    ...writeRows(layout, layout.isMine, '0*'),
    'Events:',
    ...events.map(eventLine),
  ];
  return new TextEncoder().encode(`${lines.join('\n')}\n`);
}

function eventLine({ kind, time, x, y }: PlainEvent): string {
  const [column, row] = [x, y].map((pixel) => Math.floor(pixel / CLASSIC_CELL_SIZE) + 1);
  return `${seconds(time)} ${kind} ${column} ${row} (${x} ${y})`;
}

function seconds(milliseconds: number): string {
  return (milliseconds / 1000).toFixed(3);
}
