import type { Count, Counter } from '../counting/counter.ts';
import { MINE, SAFE, UNKNOWN } from '../knowledge/knowledge.ts';
import { sizeOf } from '../knowledge/masks.ts';
import { type Candidate, candidateAt, frontierCandidates, isDead } from './candidates.ts';

const NO_CHANCE_LEFT = 1e-9;

// The worth of a position runs from 0 to 1, for one with plenty of safe cells. These were tuned by
// playing the same boards with other values.

/** With one live safe cell. Each further one closes this share of the gap to 1. */
const ONE_SAFE_CELL = 0.89;
const GAP_CLOSED = 0.5;
const MOST_SAFE_CELLS = 6;
/** A stuck position counts its second best guess too, since the first may lead nowhere. */
const SECOND_BEST_SHARE = 0.2;
/** Playing the reply out replaces this much of the estimate. */
const REPLY_SHARE = 0.8;
const MOST_REPLIES = 3;
const RAREST_REPLIED_TO = 0.02;
/** For a guess that turns out to show one number whatever the layout. */
const DEAD_GUESS = 0.9;

/** Judges a guess by what each number that it could show would leave the player with. */
export class LookAhead {
  private readonly counter: Counter;
  /** The interior cells to try as a reply. */
  private readonly interiorCells: readonly number[];

  constructor(counter: Counter, interiorCells: readonly number[]) {
    this.counter = counter;
    this.interiorCells = interiorCells;
  }

  /**
   * The chance of surviving a guess and getting going again, from 0 to 1. With `deeper`, the reply
   * is played out too. It gives up, with an upper bound, once it cannot pass `floor`.
   */
  worth(
    base: Count,
    { paddedIndex, safety, expected }: Candidate,
    floor: number,
    deeper: boolean,
  ): number {
    const { counter } = this;
    const { knowledge } = counter;
    const known = sizeOf(knowledge.around(paddedIndex, MINE));
    const unknown = sizeOf(knowledge.around(paddedIndex, UNKNOWN));
    const likeliest = Math.round(expected);
    let unseen = safety;
    let worth = 0;
    let outcomes = 0;
    // Outward from the likeliest number, so that a poor guess is found out early.
    for (let turn = 0; turn <= 2 * unknown && unseen > NO_CHANCE_LEFT; turn++) {
      const mines = likeliest + (turn % 2 === 0 ? -turn / 2 : (turn + 1) / 2);
      if (mines < 0 || mines > unknown) continue;
      if (worth + unseen <= floor) return worth + unseen;
      knowledge.reveal(paddedIndex, known + mines);
      const count = knowledge.settle() ? counter.recount(base) : undefined;
      if (count) {
        const chance = Math.exp(count.logLayouts - base.logLayouts);
        unseen -= chance;
        outcomes++;
        worth += chance * this.prospects(base, count, deeper && chance > RAREST_REPLIED_TO);
      }
      knowledge.undo(base.trailLength);
    }
    return outcomes === 1 ? worth * DEAD_GUESS : worth;
  }

  /** What the position after a guess is worth. */
  private prospects(base: Count, count: Count, deeper: boolean): number {
    const { counter } = this;
    const { knowledge } = counter;
    counter.decideCertain(count);
    if (knowledge.unknownCount === 0) return 1;
    let safeCells = 0;
    let safeCell = 0;
    for (
      let entry = base.trailLength;
      entry < knowledge.trailLength && safeCells < MOST_SAFE_CELLS;
      entry++
    ) {
      const paddedIndex = knowledge.trail[entry];
      if (
        paddedIndex < 0 ||
        knowledge.state[paddedIndex] !== SAFE ||
        isDead(knowledge, paddedIndex)
      )
        continue;
      safeCells++;
      safeCell = paddedIndex;
    }
    const estimate =
      safeCells > 0
        ? 1 - (1 - ONE_SAFE_CELL) * (1 - GAP_CLOSED) ** (safeCells - 1)
        : ONE_SAFE_CELL * this.nextSafety(count);
    if (!deeper || safeCells > 1) return estimate;
    const settled = knowledge.trailLength === count.trailLength ? count : counter.recount(count);
    if (!settled) return estimate;
    const replies =
      safeCells === 1 ? [candidateAt(counter, settled, safeCell)] : this.replies(settled);
    let best = 0;
    for (const reply of replies) {
      if (reply.safety > best) best = Math.max(best, this.worth(settled, reply, best, false));
    }
    return best === 0 ? estimate : REPLY_SHARE * best + (1 - REPLY_SHARE) * estimate;
  }

  private nextSafety({ regions, interior, interiorChance }: Count): number {
    const { knowledge, store, chances } = this.counter;
    const interiorIsLeft = interior > 0 && interiorChance > 0 && interiorChance < 1;
    let least = interiorIsLeft ? interiorChance : 1;
    let second = least;
    for (const { firstMember, endMember } of regions) {
      for (let member = firstMember; member < endMember; member++) {
        const paddedIndex = store.memberCell[member];
        const chance = chances[paddedIndex];
        if (
          chance >= second ||
          knowledge.state[paddedIndex] !== UNKNOWN ||
          isDead(knowledge, paddedIndex)
        )
          continue;
        second = Math.max(least, chance);
        least = Math.min(least, chance);
      }
    }
    // Only dead cells are left, which is a 50/50 at the best.
    if (least === 1) return 0.5;
    return (
      1 - (second === 1 ? least : (1 - SECOND_BEST_SHARE) * least + SECOND_BEST_SHARE * second)
    );
  }

  private replies(count: Count): Candidate[] {
    const { counter } = this;
    const { state, clues } = counter.knowledge;
    const interiorCell = this.interiorCells.find(
      (paddedIndex) => state[paddedIndex] === UNKNOWN && clues[paddedIndex] === 0,
    );
    const interior = interiorCell === undefined ? [] : [candidateAt(counter, count, interiorCell)];
    const frontier = frontierCandidates(counter, count, 0.95)
      .sort((a, b) => b.safety - a.safety || a.expected - b.expected)
      .slice(0, MOST_REPLIES);
    return [...frontier, ...interior];
  }
}
