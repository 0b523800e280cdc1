import { type PuzzleId, parseTier } from '../../dealer/puzzles/tiers.ts';
import { refusal } from '../opened.ts';

export const PUZZLE_MARK = '#puzzle=';

/** The fragment that opens the list of puzzles. */
export const PUZZLES_MARK = '#puzzles';

/** The fragment, from its `#` on, such as `#puzzle=4&seed=abc`. It gives no mine away. */
export function formatPuzzleLink({ tier, seed }: PuzzleId): string {
  return `#${new URLSearchParams({ puzzle: `${tier}`, seed }).toString()}`;
}

/** Reads a whole address, or its fragment. */
export function parsePuzzleLink(text: string): PuzzleId {
  const fields = new URLSearchParams(text.slice(text.indexOf(PUZZLE_MARK) + 1).trim());
  const tier = parseTier(fields.get('puzzle') ?? '');
  const seed = fields.get('seed');
  if (seed === null) throw refusal('link-cut-off');
  return { tier, seed };
}
