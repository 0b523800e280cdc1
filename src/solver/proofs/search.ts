import type { Knowledge } from '../knowledge/knowledge.ts';
import { ClashFinder, type Judge, withoutNeedless } from './clashes.ts';
import { liveClues, type Reach, reach } from './reach.ts';
import type { Premises, Trial } from './trial.ts';

/**
 * `fewest`: no smaller set of clues will do. `all-needed`: none of these can be dropped, but another
 * set may be smaller. `unchecked`: they suffice, and that is all that the budget could show.
 */
export type Economy = 'fewest' | 'all-needed' | 'unchecked';

/** In `Trial.work`: for finding the fewest clues, and then for dropping needless ones instead. */
export interface Budget {
  readonly search: number;
  readonly shrink: number;
}

export const USUAL_BUDGET: Budget = { search: 400_000, shrink: 10_000_000 };

/** Past the budget, this many questions get a clash with no needless clue, and the best is kept. */
const FALLBACKS_COMPARED = 4;

export interface Question extends Premises {
  /** Without the mine count, a clash is a connected set that holds one of these clues. */
  readonly starts: readonly number[];
}

export interface Clash {
  readonly question: Question;
  readonly clues: readonly number[];
  readonly economy: Economy;
}

/** One search for the smallest clash that any of some questions has. Ties go to the earliest. */
export class Search {
  private readonly facts: Knowledge;
  private readonly trial: Trial;
  private readonly budget: Budget;
  private readonly earlierDoubts: number;
  private readonly finders = new Map<Question, ClashFinder>();
  private everyClue: Reach | undefined;
  private lastWork = 0;
  private ranOut = false;

  constructor(facts: Knowledge, trial: Trial, budget: Budget) {
    this.facts = facts;
    this.trial = trial;
    this.budget = budget;
    this.earlierDoubts = trial.doubts;
  }

  /** Whether a search that found nothing has shown that there is nothing. */
  get isConclusive(): boolean {
    return !this.ranOut && this.trial.doubts === this.earlierDoubts;
  }

  /** No clash may have fewer clues than `floor`. */
  run(questions: readonly Question[], floor: number): Clash | undefined {
    this.allow(this.budget.search);
    const best = this.smallest(questions, floor);
    if (this.isConclusive) return best;
    this.allow(this.budget.shrink);
    return best ? this.shrink(best.question, best.clues) : this.anyOf(questions);
  }

  /** Raises the size for all questions together, so that a hard one cannot starve an easy one. */
  private smallest(questions: readonly Question[], floor: number): Clash | undefined {
    let best: Clash | undefined;
    let open = questions;
    for (let least = floor, limit = floor; open.length > 0 && !best; ) {
      const stillOpen: Question[] = [];
      for (const question of open) {
        const most: number = best ? best.clues.length - 1 : limit;
        if (most < least || !this.afford(0)) return best;
        const { clues: pool, isWhole } = this.poolFor(question, most);
        const hasClash = !this.trial.fits(pool, question);
        if (hasClash || !isWhole) stillOpen.push(question);
        if (!hasClash) continue;
        for (let size = least; size <= most; size++) {
          const clues = this.finderFor(question, pool).find(size);
          if (!clues) continue;
          best = { question, clues, economy: 'fewest' };
          break;
        }
      }
      open = stillOpen;
      least = limit + 1;
      limit = least + (least >> 2);
    }
    return best;
  }

  private anyOf(questions: readonly Question[]): Clash | undefined {
    const clashes: Clash[] = [];
    for (const question of questions) {
      if (clashes.length === FALLBACKS_COMPARED || !this.afford(0)) break;
      const pool = this.nearestClash(question);
      if (pool) clashes.push(this.shrink(question, pool));
    }
    const rank = ({ economy }: Clash): number => Number(economy === 'unchecked');
    return [...clashes].sort((a, b) => rank(a) - rank(b) || a.clues.length - b.clues.length).at(0);
  }

  private nearestClash(question: Question): readonly number[] | undefined {
    for (let length = 1; this.afford(0); length += 1 + (length >> 1)) {
      const { clues, isWhole } = this.poolFor(question, length);
      if (!this.trial.fits(clues, question)) return clues;
      if (isWhole) break;
    }
    return undefined;
  }

  private shrink(question: Question, clash: readonly number[]): Clash {
    const { doubts } = this.trial;
    const clues = withoutNeedless(this.judgeOf(question, clash), clash);
    const isChecked = !this.ranOut && this.trial.doubts === doubts;
    return { question, clues, economy: isChecked ? 'all-needed' : 'unchecked' };
  }

  /** The clues that a clash of some size can be made from. */
  private poolFor({ usesMineCount, starts }: Question, size: number): Reach {
    if (usesMineCount) return (this.everyClue ??= { clues: liveClues(this.facts), isWhole: true });
    const pool = reach(this.facts, starts, size);
    this.afford(pool.clues.length);
    return pool;
  }

  /** What a finder has learnt holds for as long as its pool stays the same. */
  private finderFor(question: Question, pool: readonly number[]): ClashFinder {
    let finder = this.finders.get(question);
    if (finder?.pool.length !== pool.length) {
      finder = new ClashFinder(this.judgeOf(question, pool), pool);
      this.finders.set(question, finder);
    }
    return finder;
  }

  private judgeOf(question: Question, pool: readonly number[]): Judge {
    return {
      fits: (clues) => this.trial.fits(clues, question),
      afford: (work) => this.afford(work),
      waysOut: (fitting) => {
        const leftOut = pool.filter((clue) => !fitting.has(clue));
        if (question.usesMineCount) return leftOut;
        const linked = reach(this.facts, question.starts, Infinity, (clue) => fitting.has(clue));
        const reached = new Set(linked.clues);
        return leftOut.filter((clue) => reached.has(clue));
      },
    };
  }

  private allow(work: number): void {
    this.lastWork = this.trial.work + work;
    this.ranOut = false;
  }

  private afford(work: number): boolean {
    this.trial.work += work;
    this.ranOut ||= this.trial.work > this.lastWork;
    return !this.ranOut;
  }
}
