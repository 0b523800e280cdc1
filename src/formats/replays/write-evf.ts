import { bbbv } from '../../engine/bbbv.ts';
import { bigEndian } from '../bytes.ts';
import { checkSidesFitBytes, packBitmap } from '../mine-lists.ts';
import { refusal } from '../opened.ts';
import { toUnixTime } from '../played-at.ts';
import { CLASSIC_CELL_SIZE, NUMBERED_EVENTS } from './events.ts';
import { Code, LATEST_VERSION, Summary } from './evf.ts';
import type { PlainGame } from './plain-game.ts';

const MODES: Record<PlainGame['mode'], number> = {
  safe: 0,
  given: 1,
  undo: 2,
  opening: 4,
  'no-guess': 5,
  // "No rule": none of the listed ones is quite this.
  fair: 0xffff,
};

const NO_QUESTION_MARKS = 0x80;
const LONGEST_STEP_MS = 0xff;
const LONGEST_PAUSE_MS = 0xffff;
const LONGEST_GAME_MS = 0xffff_ffff;

/** Writes version 4. The bits that call a game official or fair stay clear: nobody vouches for it. */
export function writeEvf(game: PlainGame): Uint8Array {
  const { layout, timeMs } = game;
  checkSidesFitBytes(layout, 'EVF');
  if (game.usedQuestionMarks) throw refusal('question-marks');
  if (timeMs - (game.events.at(0)?.time ?? 0) > LONGEST_GAME_MS)
    throw refusal('game-too-long', { format: 'EVF' });
  const zeros = (length: number): Uint8Array => new Uint8Array(length);
  const stamp = (afterMs: number): number[] => {
    const microseconds = game.playedAt ? 1000 * (toUnixTime(game.playedAt) + afterMs) : 0;
    return [...bigEndian(microseconds / 2 ** 32, 4), ...bigEndian(microseconds, 4)];
  };
  return Uint8Array.from([
    LATEST_VERSION,
    (game.won ? Summary.Won : 0) | (game.usedFlags ? 0 : Summary.NoFlags),
    NO_QUESTION_MARKS,
    layout.height,
    layout.width,
    ...bigEndian(layout.mines, 2),
    CLASSIC_CELL_SIZE,
    ...bigEndian(MODES[game.mode], 2),
    ...bigEndian(bbbv(layout), 2),
    ...bigEndian(timeMs, 4),
    // No country.
    ...new TextEncoder().encode('XX'),
    ...stamp(0),
    ...stamp(timeMs),
    ...new TextEncoder().encode(`Surefoot\0${game.player}\0`),
    // No tournament token, text for namesakes or device.
    ...zeros(1 + 1 + 2),
    ...packBitmap(layout),
    // No metrics.
    ...zeros(2),
    ...eventBytes(game),
    Code.End,
    // No checksum.
    ...zeros(2),
  ]);
}

function eventBytes({ layout, events }: PlainGame): number[] {
  const corner = { x: layout.width * CLASSIC_CELL_SIZE, y: layout.height * CLASSIC_CELL_SIZE };
  const first = events.findIndex(({ kind }) => kind === 'lc' || kind === 'rc');
  if (first < 0) throw refusal('no-clicks');
  const bytes: number[] = [];
  let last = { time: events[first].time, x: 0, y: 0 };
  for (const event of events.slice(first)) {
    if (event.kind === 'mt') continue;
    let wait = event.time - last.time;
    while (wait > LONGEST_STEP_MS) {
      const pause = Math.min(wait, LONGEST_PAUSE_MS);
      bytes.push(Code.Pause, ...bigEndian(pause, 2));
      wait -= pause;
    }
    // The far corner stands for every point off the board.
    const isOnBoard = event.x >= 0 && event.y >= 0 && event.x < corner.x && event.y < corner.y;
    const { x, y } = isOnBoard ? event : corner;
    const code = NUMBERED_EVENTS.indexOf(event.kind) + 1;
    bytes.push(code, wait, ...bigEndian(x - last.x, 2), ...bigEndian(y - last.y, 2));
    last = { time: event.time, x, y };
  }
  return bytes;
}
