import type { Count, Counter } from '../counting/counter.ts';
import { UNKNOWN } from '../knowledge/knowledge.ts';
import { lowestBit } from '../knowledge/masks.ts';
import { isDead } from './dead-cells.ts';

/** A neighbour in the sea adds 1 to the doubt. One that clues speak of gives a number a use. */
const FRONTIER_DOUBT = -0.4;

/** A cell worth considering as a guess. */
export interface Candidate {
  readonly spot: number;
  readonly safety: number;
  /** The mines expected among its unknown neighbours. */
  readonly expected: number;
}

/** These read the latest count's chances. */
export function candidateAt(counter: Counter, count: Count, spot: number): Candidate {
  const { knowledge } = counter;
  let expected = 0;
  for (let rest = knowledge.around(spot, UNKNOWN); rest !== 0; rest &= rest - 1) {
    expected += counter.chanceAt(count, spot + knowledge.steps[lowestBit(rest)]);
  }
  return { spot, safety: 1 - counter.chanceAt(count, spot), expected };
}

export function frontierOf({ store }: Counter, { regions }: Count): number[] {
  const spots: number[] = [];
  for (const { firstMember, endMember } of regions) {
    for (let member = firstMember; member < endMember; member++)
      spots.push(store.memberSpot[member]);
  }
  return spots;
}

/** The live cells of the frontier that have at least a `share` of the sea's safety. */
export function frontierCandidates(counter: Counter, count: Count, share: number): Candidate[] {
  const leastSafety = count.sea > 0 ? share * (1 - count.seaChance) : 0;
  return frontierOf(counter, count)
    .filter((spot) => 1 - counter.chances[spot] >= leastSafety && !isDead(counter.knowledge, spot))
    .map((spot) => candidateAt(counter, count, spot));
}

/**
 * The sea's cells are all equally safe, so those are picked whose number is likeliest to lead on:
 * corners, cells hemmed in by mines, and cells that look onto the frontier.
 */
export function seaCandidates(counter: Counter, count: Count, most: number): Candidate[] {
  const { knowledge } = counter;
  const { state, clues, steps } = knowledge;
  const ranked: { spot: number; doubt: number }[] = [];
  for (let spot = 0; spot < state.length && count.sea > 0; spot++) {
    if (state[spot] !== UNKNOWN || clues[spot] !== 0) continue;
    const around = knowledge.around(spot, UNKNOWN);
    let doubt = around === 0 ? Infinity : 0;
    for (let rest = around; rest !== 0; rest &= rest - 1) {
      doubt += clues[spot + steps[lowestBit(rest)]] === 0 ? 1 : FRONTIER_DOUBT;
    }
    if (ranked.length === most && doubt >= ranked[most - 1].doubt) continue;
    let at = Math.min(ranked.length, most - 1);
    for (; at > 0 && ranked[at - 1].doubt > doubt; at--) ranked[at] = ranked[at - 1];
    ranked[at] = { spot, doubt };
  }
  return ranked.map(({ spot }) => candidateAt(counter, count, spot));
}
