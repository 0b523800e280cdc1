import type { Size } from './grid.ts';
import { SurefootError } from './problems.ts';

export interface Level extends Size {
  readonly mines: number;
}

export const LONGEST_SIDE = 1000;

export const NAMED_LEVELS = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
  evil: { width: 30, height: 20, mines: 130 },
} as const satisfies Record<string, Level>;

export type LevelName = keyof typeof NAMED_LEVELS;

const LEVEL_NAMES = Object.keys(NAMED_LEVELS) as LevelName[];

/** Refuses a level outside the limits. The result holds the three numbers and nothing else. */
export function checkLevel({ width, height, mines }: Level): Level {
  checkSide('width', width);
  checkSide('height', height);
  const cells = width * height;
  if (!Number.isInteger(mines) || mines < 0 || mines >= cells) {
    throw new SurefootError('bad-mine-count', { value: mines, cells });
  }
  return { width, height, mines };
}

export function checkSide(side: 'width' | 'height', value: number): void {
  if (!Number.isInteger(value) || value < 1 || value > LONGEST_SIDE) {
    throw new SurefootError('bad-side', { side, value, limit: LONGEST_SIDE });
  }
}

/** Reads a level's name, or `WIDTHxHEIGHT/MINES`. */
export function parseLevel(text: string): Level {
  const clean = text.normalize('NFKC').trim().toLowerCase();
  const name = LEVEL_NAMES.find((known) => known === clean);
  if (name) return checkLevel(NAMED_LEVELS[name]);
  const match = /^(\d+)\s*[x×]\s*(\d+)\s*\/\s*(\d+)$/.exec(clean);
  if (!match) throw new SurefootError('bad-level', { text });
  const [width, height, mines] = match.slice(1).map(Number);
  return checkLevel({ width, height, mines });
}

export function formatLevel({ width, height, mines }: Level): string {
  return `${width}x${height}/${mines}`;
}

export function sameLevel(a: Level, b: Level): boolean {
  return a.width === b.width && a.height === b.height && a.mines === b.mines;
}

export function levelName(level: Level): LevelName | undefined {
  return LEVEL_NAMES.find((name) => sameLevel(NAMED_LEVELS[name], level));
}

export function safeCellCount({ width, height, mines }: Level): number {
  return width * height - mines;
}

/** The levels that rankings and replay files name. Their Beginner is the 8x8 of early Windows. */
export const RANKED_LEVELS = {
  Beginner: { width: 8, height: 8, mines: 10 },
  Intermediate: NAMED_LEVELS.intermediate,
  Expert: NAMED_LEVELS.expert,
} as const satisfies Record<string, Level>;
