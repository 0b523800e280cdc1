import { quote } from '../../engine/quote.ts';
import { refusal } from '../opened.ts';
import { ROOM_MODES, type RoomMode } from '../stored-game.ts';

export const ROOM_MARK = '#room=';
export const HOST_MARK = '#host=';

/** The room's id, without whatever a chat program has stuck to the end. */
export function parseRoomLink(fragment: string): string {
  return /^\w*/.exec(fragment.slice(ROOM_MARK.length))?.[0].toLowerCase() ?? '';
}

export function parseHostLink(fragment: string): RoomMode {
  const text = fragment.slice(HOST_MARK.length);
  const mode = ROOM_MODES.find((each) => each === text.toLowerCase());
  if (!mode) throw refusal('room-mode', { text: quote(text) });
  return mode;
}
