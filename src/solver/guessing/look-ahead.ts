import type { Count, Counter } from '../counting/counter.ts';
import { MINE, SAFE, UNKNOWN } from '../knowledge.ts';
import { sizeOf } from '../masks.ts';
import { type Candidate, candidateAt, frontierCandidates } from './candidates.ts';
import { isDead } from './dead-cells.ts';
import { T } from './tuning.ts';

const NO_CHANCE_LEFT = 1e-9;

/** Judges a guess by what each number that it could show would leave the player with. */
export class LookAhead {
  private readonly counter: Counter;
  /** The sea cells to try as a reply. */
  private readonly seaSpots: readonly number[];

  constructor(counter: Counter, seaSpots: readonly number[]) {
    this.counter = counter;
    this.seaSpots = seaSpots;
  }

  /**
   * The chance of surviving a guess and getting going again, from 0 to 1. With `deeper`, the reply
   * is played out too. It gives up, with an upper bound, once it cannot pass `floor`.
   */
  worth(
    base: Count,
    { spot, safety, expected }: Candidate,
    floor: number,
    deeper: boolean,
  ): number {
    const { counter } = this;
    const { knowledge } = counter;
    const known = sizeOf(knowledge.around(spot, MINE));
    const unknown = sizeOf(knowledge.around(spot, UNKNOWN));
    const likeliest = Math.round(expected);
    let unseen = safety;
    let worth = 0;
    let outcomes = 0;
    // Outward from the likeliest number, so that a poor guess is found out early.
    for (let turn = 0; turn <= 2 * unknown && unseen > NO_CHANCE_LEFT; turn++) {
      const mines = likeliest + (turn % 2 === 0 ? -turn / 2 : (turn + 1) / 2);
      if (mines < 0 || mines > unknown) continue;
      if (worth + unseen <= floor) return worth + unseen;
      knowledge.reveal(spot, known + mines);
      const count = knowledge.settle() ? counter.recount(base) : undefined;
      if (count) {
        const chance = Math.exp(count.logLayouts - base.logLayouts);
        unseen -= chance;
        outcomes++;
        worth += chance * this.prospects(base, count, deeper && chance > 0.02);
      }
      knowledge.undo(base.trailLength);
    }
    return outcomes === 1 ? worth * 0.9 : worth;
  }

  /** What the position after a guess is worth. */
  private prospects(base: Count, count: Count, deeper: boolean): number {
    const { counter } = this;
    const { knowledge } = counter;
    counter.decideCertain(count);
    if (knowledge.unknownCount === 0) return 1;
    let safeCells = 0;
    let safeSpot = 0;
    for (let entry = base.trailLength; entry < knowledge.trailLength && safeCells < 6; entry++) {
      const spot = knowledge.trail[entry];
      if (spot < 0 || knowledge.state[spot] !== SAFE || isDead(knowledge, spot)) continue;
      safeCells++;
      safeSpot = spot;
    }
    const doubt = safeCells > 0 ? T.fade ** (safeCells - 1) : 0;
    const estimate =
      safeCells > 0
        ? 1 -
          doubt *
            (1 -
              T.oneSafe +
              (T.fallback && safeCells < 4 ? T.fallback * (0.86 - this.nextSafety(count)) : 0))
        : T.oneSafe * this.nextSafety(count);
    if (!deeper || safeCells > 1) return estimate;
    const settled = knowledge.trailLength === count.trailLength ? count : counter.recount(count);
    if (!settled) return estimate;
    const replies =
      safeCells === 1 ? [candidateAt(counter, settled, safeSpot)] : this.replies(settled);
    let best = 0;
    for (const reply of replies) {
      if (reply.safety > best) best = Math.max(best, this.worth(settled, reply, best, false));
    }
    return best === 0 ? estimate : T.deep * best + (1 - T.deep) * estimate;
  }

  /** Mostly the safest live cell, and a little of the next: two good guesses are better than one. */
  private nextSafety({ regions, sea, seaChance }: Count): number {
    const { knowledge, store, chances } = this.counter;
    const seaIsLeft = sea > 0 && seaChance > 0 && seaChance < 1;
    let least = seaIsLeft ? seaChance : 1;
    let second = least;
    for (const { firstMember, endMember } of regions) {
      for (let member = firstMember; member < endMember; member++) {
        const spot = store.memberSpot[member];
        const chance = chances[spot];
        if (chance >= second || knowledge.state[spot] !== UNKNOWN || isDead(knowledge, spot))
          continue;
        second = Math.max(least, chance);
        least = Math.min(least, chance);
      }
    }
    if (least === 1) return 0.5;
    return 1 - (second === 1 ? least : (1 - T.second) * least + T.second * second);
  }

  private replies(count: Count): Candidate[] {
    const { counter } = this;
    const { state, clues } = counter.knowledge;
    const seaSpot = this.seaSpots.find((spot) => state[spot] === UNKNOWN && clues[spot] === 0);
    const sea = seaSpot === undefined ? [] : [candidateAt(counter, count, seaSpot)];
    const frontier = frontierCandidates(
      counter,
      count,
      count.sea > 0 ? 0.95 * (1 - count.seaChance) : 0,
    )
      .toSorted((a, b) => b.safety - a.safety || a.expected - b.expected)
      .slice(0, T.replies);
    return [...frontier, ...sea];
  }
}
