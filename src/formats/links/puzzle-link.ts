import { type PuzzleId, parseTier } from '../../dealer/puzzles/tiers.ts';
import { refusal } from '../opened.ts';

export const PUZZLE_MARK = '#puzzle=';

/** The fragment that opens the list of puzzles. */
export const PUZZLES_MARK = '#puzzles';

/**
 * The fragment, from its `#` on, such as `#puzzle=abc&tier=4`. The tier comes last, so that a link
 * which is cut short is refused, and does not open another puzzle.
 */
export function formatPuzzleLink({ tier, seed }: PuzzleId): string {
  return `#${new URLSearchParams({ puzzle: seed, tier: `${tier}` }).toString()}`;
}

/** Reads a whole address or its fragment, even with the end of a sentence stuck to it. */
export function parsePuzzleLink(text: string): PuzzleId {
  const fields = new URLSearchParams(text.slice(text.indexOf(PUZZLE_MARK) + 1));
  const tier = fields.get('tier')?.replace(/\W+$/, '');
  if (!tier) throw refusal('link-cut-off');
  return { tier: parseTier(tier), seed: fields.get('puzzle') ?? '' };
}
