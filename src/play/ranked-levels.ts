import { type Level, NAMED_LEVELS } from '../engine/level.ts';

/** The levels that rankings and replay files name. Their Beginner is the 8x8 of early Windows. */
export const RANKED_LEVELS = {
  Beginner: { width: 8, height: 8, mines: 10 },
  Intermediate: NAMED_LEVELS.intermediate,
  Expert: NAMED_LEVELS.expert,
} as const satisfies Record<string, Level>;
