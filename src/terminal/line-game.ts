import { parseCell } from '../engine/grid.ts';
import { quote, SurefootError } from '../engine/problems.ts';
import type { Game } from '../play/game.ts';
import type { MoveKind } from '../play/input.ts';

/** The game at the start or after a line, with whatever there is to say about that line. */
export interface Turn {
  readonly game: Game;
  /** Why the line was refused. */
  readonly error?: string;
  readonly note?: string;
}

const MOVES = new Map<string, MoveKind>([
  ['open', 'open'],
  ['flag', 'mark'],
  ['chord', 'chord'],
]);

const NO_ROOM = 'the mines leave no room for an opening, so the first cell is only safe';
const SPARED = 'you were spared: no cell was provably safe, so the mines were laid again';

/** Every line gets one turn, even a blank or a late one, so that a bot can read and write in step. */
export async function* playLines(game: Game, lines: AsyncIterable<string>): AsyncGenerator<Turn> {
  yield { game };
  for await (const line of lines) yield playLine(game, line.normalize('NFKC').trim());
}

function playLine(game: Game, line: string): Turn {
  if (line === '') return { game };
  const [word] = line.split(/\s/, 1);
  const kind = MOVES.get(word.toLowerCase());
  const cell = line.slice(word.length).trim();
  if (!kind || !cell) {
    return { game, error: `${quote(line)} is not a move: use open, flag or chord, then a cell` };
  }
  const wasReady = game.status === 'ready';
  try {
    const time = Math.round(performance.now());
    const effect = game.apply({ kind, ...parseCell(cell, game.position), time });
    if (effect?.spared) return { game, note: SPARED };
  } catch (error) {
    if (error instanceof SurefootError) return { game, error: error.message };
    throw error;
  }
  return wasReady && game.noRoomForOpening ? { game, note: NO_ROOM } : { game };
}
