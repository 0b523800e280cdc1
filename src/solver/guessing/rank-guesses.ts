import type { Count, Counter } from '../counting/counter.ts';
import type { Solution } from '../counting/solve.ts';
import { SAFE } from '../knowledge/knowledge.ts';
import { squaredDistance } from '../proofs/reach.ts';
import {
  type Candidate,
  frontierCandidates,
  frontierOf,
  interiorCandidates,
} from './candidates.ts';
import { findFiftyFifties, risksOnlyFiftyFifty, supposeLoss } from './fifty-fifty.ts';
import { LookAhead } from './look-ahead.ts';

/** In `Counter.work`, for one guess. Only a large board comes near it. */
const MOST_WORK = 3_000_000;

const INTERIOR_CANDIDATES = 16;
/** A share of the interior's safety. It is low, as a cell in a likely 50/50 is worth some risk. */
const LEAST_SAFETY_SHARE = 0.6;

/** So many candidates, if they score this near the best, are looked at one move deeper. */
const FINALISTS = 4;
const FINAL_MARGIN = 0.97;

/** Below 1, because the mine count sometimes settles a 50/50 after all. */
const FIFTY_FIFTY_WEIGHT = 0.9;

/** Breaks ties, such as that between corners, towards the open area: two fronts soon help each other. */
const COST_OF_DISTANCE = 1e-9;

interface ScoredCandidate extends Candidate {
  /** Above 1 if surviving this guess also spares the player a later 50/50. */
  bonus: number;
  score: number;
}

/** Picks a guess by looking two moves ahead, and three among the best. Undefined if all cells are dead. */
export function rankGuesses({
  counter,
  count,
}: Solution): { paddedIndex: number; reason: 'fifty-fifty' | 'look-ahead' } | undefined {
  const deadline = counter.work + MOST_WORK;
  const frontier = frontierOf(counter, count);
  const interior = interiorCandidates(counter, count, INTERIOR_CANDIDATES);
  const interiorCells = interior.map(({ paddedIndex }) => paddedIndex);
  const candidates = [...frontierCandidates(counter, count, LEAST_SAFETY_SHARE), ...interior].map(
    ({ paddedIndex, safety, expected }) => {
      const distance = squaredDistance(
        counter.knowledge,
        paddedIndex,
        frontier.at(0) ?? paddedIndex,
      );
      return { paddedIndex, safety, expected, bonus: 1 - COST_OF_DISTANCE * distance, score: 0 };
    },
  );
  const fiftyFifty = weighFiftyFifties(
    counter,
    count,
    [...frontier, ...interiorCells],
    candidates,
    deadline - MOST_WORK / 2,
  );
  if (fiftyFifty !== undefined) return { paddedIndex: fiftyFifty, reason: 'fifty-fifty' };

  const lookAhead = new LookAhead(counter, interiorCells);
  const leaders = (
    field: readonly ScoredCandidate[],
    margin: number,
    deeper: boolean,
  ): ScoredCandidate[] => {
    const scored: ScoredCandidate[] = [];
    let floor = 0;
    for (const candidate of field) {
      const { safety, bonus } = candidate;
      if (safety * bonus <= floor || (counter.work > deadline && scored.length > 0)) continue;
      candidate.score = bonus * lookAhead.worth(count, candidate, floor / bonus, deeper);
      floor = Math.max(floor, candidate.score * margin);
      scored.push(candidate);
    }
    return scored.filter(({ score }) => score >= floor).sort((a, b) => b.score - a.score);
  };
  const bySafety = [...candidates].sort((a, b) => b.safety * b.bonus - a.safety * a.bonus);
  const finalists = leaders(bySafety, FINAL_MARGIN, false).slice(0, FINALISTS);
  const winner = (finalists.length > 1 ? leaders(finalists, 1, true) : finalists).at(0);
  return (
    winner && {
      paddedIndex: undominated(counter, count, winner, candidates).paddedIndex,
      reason: 'look-ahead',
    }
  );
}

/**
 * If one guess being safe would prove a safer cell safe, that cell is at least as good: it can be
 * opened first, and the guess still made afterwards with more to go on.
 */
function undominated(
  counter: Counter,
  count: Count,
  guess: ScoredCandidate,
  candidates: readonly ScoredCandidate[],
): ScoredCandidate {
  const { knowledge } = counter;
  knowledge.decide(guess.paddedIndex, SAFE);
  const survived = knowledge.settle() ? counter.recount(count) : undefined;
  const implied = candidates.filter(
    ({ paddedIndex, safety }) =>
      survived && safety > guess.safety + 1e-9 && counter.chanceAt(survived, paddedIndex) === 0,
  );
  knowledge.undo(count.trailLength);
  const better = [...implied].sort((a, b) => b.score - a.score || b.safety - a.safety).at(0);
  return better ? undominated(counter, count, better, candidates) : guess;
}

/**
 * Gives a bonus to each guess whose survival makes a later 50/50 less likely, or settles it. If some
 * cell risks nothing but such a 50/50, gives that cell, to be opened at once.
 */
function weighFiftyFifties(
  counter: Counter,
  count: Count,
  paddedIndices: readonly number[],
  candidates: readonly ScoredCandidate[],
  deadline: number,
): number | undefined {
  const fiftyFifties = findFiftyFifties(counter.knowledge, paddedIndices).map((fiftyFifty) => {
    const cells = [...fiftyFifty.sides[0], ...fiftyFifty.sides[1]];
    return {
      fiftyFifty,
      cells,
      chances: cells.map((paddedIndex) => counter.chanceAt(count, paddedIndex)),
    };
  });
  for (const { fiftyFifty, cells, chances } of fiftyFifties) {
    if (counter.work > deadline) break;
    const lost = supposeLoss(counter, count, fiftyFifty);
    const loss = lost ? Math.exp(lost.logLayouts - count.logLayouts) : 0;
    for (const candidate of candidates) {
      const escapes = !lost || cells.includes(candidate.paddedIndex);
      const safetyThen = escapes ? 0 : 1 - counter.chanceAt(lost, candidate.paddedIndex);
      const cost = FIFTY_FIFTY_WEIGHT * loss;
      candidate.bonus *= (1 - (cost * safetyThen) / candidate.safety) / (1 - cost);
    }
    counter.knowledge.undo(count.trailLength);
    const free = cells.find((_, at) => risksOnlyFiftyFifty(chances[at], loss));
    if (free !== undefined) return free;
  }
  return undefined;
}
