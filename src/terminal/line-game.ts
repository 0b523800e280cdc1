import { type Hint, hint } from '../coach/hint.ts';
import { type Cell, parseCell, type Size } from '../engine/grid.ts';
import { SurefootError } from '../engine/problems.ts';
import { quote } from '../engine/quote.ts';
import words from '../locales/compiled/en/lines.ts';
import { gameSeed } from '../play/bot.ts';
import type { Game } from '../play/game.ts';
import type { MoveKind } from '../play/input.ts';
import { RefereedGame } from '../play/referee.ts';
import type { Setup } from '../play/setup.ts';

/** The game at the start or after a line, with whatever there is to say about that line. */
export interface Turn {
  readonly game: Pick<Game, 'position' | 'status' | 'minesLeft'> & Partial<Pick<Game, 'elapsed'>>;
  /** Why the line was refused. */
  readonly error?: string;
  readonly note?: string;
  readonly hint?: Hint;
  /** In a puzzle: the cell that was not proven safe, and the rows of a layout with a mine there. */
  readonly mistake?: { readonly cell: Cell; readonly layout: readonly string[] };
}

const MOVES = new Map<string, MoveKind>([
  ['open', 'open'],
  ['flag', 'mark'],
  ['chord', 'chord'],
]);

/** Every line gets one turn, even a blank or a late one, so that a bot can read and write in step. */
export async function* playLines(
  setup: Partial<Setup>,
  lines: AsyncIterable<string>,
): AsyncGenerator<Turn> {
  let game = new RefereedGame(setup);
  const { seed } = game.setup;
  let games = 0;
  yield { game };
  for await (const typed of lines) {
    const line = typed.normalize('NFKC').trim();
    const isNew = line.toLowerCase() === 'new';
    if (isNew) game = new RefereedGame({ ...setup, seed: gameSeed(seed, ++games) });
    if (game.status === 'playing') game.apply({ kind: 'wait', time: now() });
    yield isNew ? { game } : (COMMANDS.get(line.toLowerCase())?.(game) ?? playLine(game, line));
  }
}

const now = (): number => Math.round(performance.now());

const COMMANDS = new Map<string, (game: Game) => Turn>([
  ['help', (game) => ({ game, note: words.help.join('\n') })],
  [
    'hint',
    (game) => ({ game, hint: hint(game.position, { rule: game.setup.rule, start: game.start }) }),
  ],
  [
    'undo',
    (game) =>
      game.apply({ kind: 'undo', time: now() }) ? { game } : { game, error: words.nothingToUndo },
  ],
]);

/** Reads a line such as `open C3`. Gives the reason if it is no move. */
export function parseMove(line: string, size: Size): (Cell & { kind: MoveKind }) | string {
  const [word] = line.split(/\s/, 1);
  const kind = MOVES.get(word.toLowerCase());
  const cell = line.slice(word.length).trim();
  if (!kind || !cell) return words.badMove({ line: quote(line) });
  try {
    return { kind, ...parseCell(cell, size) };
  } catch (error) {
    if (error instanceof SurefootError) return error.message;
    throw error;
  }
}

function playLine(game: Game, line: string): Turn {
  if (line === '') return { game };
  const move = parseMove(line, game.position);
  if (typeof move === 'string') return { game, error: move };
  const wasReady = game.status === 'ready';
  try {
    if (game.apply({ ...move, time: now() })?.spared) return { game, note: words.spared };
  } catch (error) {
    if (error instanceof SurefootError) return { game, error: error.message };
    throw error;
  }
  return wasReady && game.noRoomForOpening ? { game, note: words.noRoom } : { game };
}
