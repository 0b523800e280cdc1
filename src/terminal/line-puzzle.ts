import { hint } from '../coach/hint.ts';
import { dealPuzzle } from '../dealer/puzzles/deal-puzzle.ts';
import { type PuzzleId, USUAL_TIER } from '../dealer/puzzles/tiers.ts';
import { cellAt, cellName, indexAt } from '../engine/grid.ts';
import { layoutRows } from '../formats/layout-text.ts';
import words from '../locales/compiled/en/lines.ts';
import { gameSeed } from '../play/bot.ts';
import { randomSeed } from '../play/setup.ts';
import { Attempt } from '../puzzles/attempt.ts';
import { parseMove, type Turn } from './line-game.ts';

/** As `playLines`, for puzzles. It stores nothing. */
export async function* playPuzzleLines(
  { tier = USUAL_TIER, seed = randomSeed() }: Partial<PuzzleId>,
  lines: AsyncIterable<string>,
): AsyncGenerator<Turn> {
  let attempt = new Attempt(dealPuzzle({ tier, seed }));
  let puzzles = 0;
  yield turnOf(attempt);
  for await (const typed of lines) {
    const line = typed.normalize('NFKC').trim();
    const command = line.toLowerCase();
    if (command === 'new')
      attempt = new Attempt(dealPuzzle({ tier, seed: gameSeed(seed, ++puzzles) }));
    if (command === 'new' || command === '') yield turnOf(attempt);
    else if (command === 'hint') yield { ...turnOf(attempt), hint: hint(attempt.position) };
    else if (command === 'help') yield { ...turnOf(attempt), note: HELP };
    else yield playLine(attempt, line);
  }
}

/** A puzzle has nothing to undo. */
const HELP = words.help.filter((line) => !line.startsWith('undo')).join('\n');

function turnOf({ position, minesLeft, isSolved }: Attempt): Turn {
  return { game: { position, minesLeft, status: isSolved ? 'won' : 'playing' } };
}

function playLine(attempt: Attempt, line: string): Turn {
  const move = parseMove(line, attempt.position);
  if (typeof move === 'string') return { ...turnOf(attempt), error: move };
  const index = indexAt(attempt.position, move);
  if (move.kind === 'mark') attempt.flag(index);
  const mistake =
    move.kind === 'mark' ? undefined : attempt.open(attempt.targets(move.kind, index));
  if (!mistake) return turnOf(attempt);
  const cell = cellAt(attempt.position, mistake.index);
  const note = words.unproven({ cell: cellName(cell) });
  return { ...turnOf(attempt), note, mistake: { cell, layout: layoutRows(mistake.layout) } };
}
