// A "clash" is a set of clues that no layout fits. A proof is a clash with its cell denied.

/** What the searches here need to know of a board. */
export interface Judge {
  fits(clues: readonly number[]): boolean;
  /** Given clues that fit: others, of which every clash must hold at least one. */
  waysOut(fitting: ReadonlySet<number>): number[];
  /** Counts some work, and tells whether there was budget for it. */
  afford(work: number): boolean;
}

/**
 * Drops clues from a clash until each is needed, keeping early ones for choice. It halves the list,
 * so few trials are spent on many needless clues. Out of budget, it gives a longer clash.
 */
export function withoutNeedless(judge: Judge, clash: readonly number[]): readonly number[] {
  const needed = (
    kept: readonly number[],
    rest: readonly number[],
    grew: boolean,
  ): readonly number[] => {
    if (!judge.afford(0)) return rest;
    if (grew && !judge.fits(kept)) return [];
    if (rest.length <= 1) return rest;
    const early = rest.slice(0, rest.length >> 1);
    const late = needed(kept.concat(early), rest.slice(early.length), true);
    return needed(kept.concat(late), early, late.length > 0).concat(late);
  };
  return needed([], clash, true);
}

/**
 * Finds a clash of a given size by implicit hitting sets. Each set of clues that fits teaches a
 * "lesson": other clues, one of which any clash must hold. Only sets that heed every lesson are tried.
 */
export class ClashFinder {
  readonly pool: readonly number[];
  private readonly judge: Judge;
  private readonly lessons: number[][] = [];

  constructor(judge: Judge, pool: readonly number[]) {
    this.judge = judge;
    this.pool = pool;
  }

  /** A clash of at most `size` clues. Undefined if there is none, or if the budget ran out. */
  find(size: number): readonly number[] | undefined {
    return this.extend([], size, this.lessons, new Set());
  }

  private extend(
    chosen: readonly number[],
    room: number,
    unheeded: readonly number[][],
    banned: Set<number>,
  ): readonly number[] | undefined {
    const { judge, lessons } = this;
    if (!judge.afford(2 + 2 * unheeded.length)) return undefined;
    let open = [...unheeded];
    if (open.length === 0) {
      if (!judge.fits(chosen)) return chosen;
      lessons.push(judge.waysOut(new Set(this.grow(chosen))));
      open = lessons.slice(-1);
    }
    if (room === 0) return undefined;
    const choices = open
      .map((lesson) => lesson.filter((clue) => !banned.has(clue)))
      .sort((a, b) => a.length - b.length);
    if (countDisjoint(choices) > room) return undefined;

    const known = lessons.length;
    for (const clue of choices[0]) {
      const next = [...chosen, clue];
      const rest = open
        .concat(lessons.slice(known))
        .filter(
          (lesson, at) => !lesson.includes(clue) && (at < open.length || avoids(lesson, chosen)),
        );
      const clash = this.extend(next, room - 1, rest, banned);
      if (clash) return clash;
      // Every set with this clue has now been tried.
      banned.add(clue);
    }
    for (const clue of choices[0]) banned.delete(clue);
    return undefined;
  }

  /** Adds all of the pool that still fits: the fewer clues are left out, the sharper the lesson. */
  private grow(seed: readonly number[]): readonly number[] {
    let fitting = seed;
    const add = (clues: readonly number[], mayFit: boolean): boolean => {
      if (!this.judge.afford(0)) return false;
      const larger = fitting.concat(clues);
      if (mayFit && this.judge.fits(larger)) {
        fitting = larger;
        return true;
      }
      const half = clues.length >> 1;
      if (half > 0) add(clues.slice(half), !add(clues.slice(0, half), true));
      return false;
    };
    add(
      this.pool.filter((clue) => !seed.includes(clue)),
      false,
    );
    return fitting;
  }
}

function avoids(lesson: readonly number[], clues: readonly number[]): boolean {
  return !clues.some((clue) => lesson.includes(clue));
}

/** Lessons that share no clue need a clue each. */
function countDisjoint(lessons: readonly number[][]): number {
  const taken: number[] = [];
  let count = 0;
  for (const lesson of lessons) {
    if (!avoids(lesson, taken)) continue;
    for (const clue of lesson) taken.push(clue);
    count++;
  }
  return count;
}
