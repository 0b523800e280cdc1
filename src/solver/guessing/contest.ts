import type { Count, Counter } from '../counting/counter.ts';
import type { Solution } from '../counting/solve.ts';
import { SAFE } from '../knowledge/knowledge.ts';
import { squaredDistance } from '../proofs/reach.ts';
import { type Candidate, frontierCandidates, frontierOf, seaCandidates } from './candidates.ts';
import { findFiftyFifties, risksOnlyTheToss, supposeLoss } from './fifty-fifty.ts';
import { LookAhead } from './look-ahead.ts';

/** In `Counter.work`, for one guess. Only a large board comes near it. */
const MOST_WORK = 3_000_000;

const SEA_CONTENDERS = 16;
/** Of the sea's safety. A cell in a likely 50/50 can be worth a good deal of risk. */
const LEAST_SAFETY_SHARE = 0.6;

/** So many contenders, if they score this near the best, are looked at one move deeper. */
const FINALISTS = 4;
const FINAL_MARGIN = 0.97;

/** A 50/50 in the making can still be got round, now and then, by the mine count. */
const TOSS_WEIGHT = 0.9;

/** Breaks ties, such as that between corners, towards the open area: two fronts soon help each other. */
const COST_OF_DISTANCE = 1e-9;

interface Contender extends Candidate {
  /** Above 1 if surviving this guess also spares the player a later 50/50. */
  bonus: number;
  score: number;
}

/** Picks a guess by looking two moves ahead, and three among the best. Undefined if all cells are dead. */
export function holdContest({
  counter,
  count,
}: Solution): { spot: number; reason: 'fifty-fifty' | 'look-ahead' } | undefined {
  const deadline = counter.work + MOST_WORK;
  const frontier = frontierOf(counter, count);
  const sea = seaCandidates(counter, count, SEA_CONTENDERS);
  const seaSpots = sea.map(({ spot }) => spot);
  const contenders = [...frontierCandidates(counter, count, LEAST_SAFETY_SHARE), ...sea].map(
    ({ spot, safety, expected }) => {
      const distance = squaredDistance(counter.knowledge, spot, frontier.at(0) ?? spot);
      return { spot, safety, expected, bonus: 1 - COST_OF_DISTANCE * distance, score: 0 };
    },
  );
  const toss = weighFiftyFifties(
    counter,
    count,
    [...frontier, ...seaSpots],
    contenders,
    deadline - MOST_WORK / 2,
  );
  if (toss !== undefined) return { spot: toss, reason: 'fifty-fifty' };

  const lookAhead = new LookAhead(counter, seaSpots);
  const leaders = (field: readonly Contender[], margin: number, deeper: boolean): Contender[] => {
    const scored: Contender[] = [];
    let floor = 0;
    for (const contender of field) {
      const { safety, bonus } = contender;
      if (safety * bonus <= floor || (counter.work > deadline && scored.length > 0)) continue;
      contender.score = bonus * lookAhead.worth(count, contender, floor / bonus, deeper);
      floor = Math.max(floor, contender.score * margin);
      scored.push(contender);
    }
    return scored.filter(({ score }) => score >= floor).toSorted((a, b) => b.score - a.score);
  };
  const bySafety = contenders.toSorted((a, b) => b.safety * b.bonus - a.safety * a.bonus);
  const finalists = leaders(bySafety, FINAL_MARGIN, false).slice(0, FINALISTS);
  const winner = (finalists.length > 1 ? leaders(finalists, 1, true) : finalists).at(0);
  return (
    winner && { spot: undominated(counter, count, winner, contenders).spot, reason: 'look-ahead' }
  );
}

/**
 * If one guess being safe would prove a safer cell safe, that cell is at least as good: it can be
 * opened first, and the guess still made afterwards with more to go on.
 */
function undominated(
  counter: Counter,
  count: Count,
  guess: Contender,
  contenders: readonly Contender[],
): Contender {
  const { knowledge } = counter;
  knowledge.decide(guess.spot, SAFE);
  const survived = knowledge.settle() ? counter.recount(count) : undefined;
  const implied = contenders.filter(
    ({ spot, safety }) =>
      survived && safety > guess.safety + 1e-9 && counter.chanceAt(survived, spot) === 0,
  );
  knowledge.undo(count.trailLength);
  const better = implied.toSorted((a, b) => b.score - a.score || b.safety - a.safety).at(0);
  return better ? undominated(counter, count, better, contenders) : guess;
}

/**
 * A 50/50 that may lie ahead will take its toll whatever is guessed now, unless the guess is part of
 * it or its survival makes it less likely: such a guess earns a bonus. Gives a cell to open at once,
 * if one risks nothing but the toss.
 */
function weighFiftyFifties(
  counter: Counter,
  count: Count,
  spots: readonly number[],
  contenders: readonly Contender[],
  deadline: number,
): number | undefined {
  const tosses = findFiftyFifties(counter.knowledge, spots).map((toss) => {
    const cells = [...toss.sides[0], ...toss.sides[1]];
    return { toss, cells, chances: cells.map((spot) => counter.chanceAt(count, spot)) };
  });
  for (const { toss, cells, chances } of tosses) {
    if (counter.work > deadline) break;
    const lost = supposeLoss(counter, count, toss);
    const loss = lost ? Math.exp(lost.logLayouts - count.logLayouts) : 0;
    for (const contender of contenders) {
      const escapes = !lost || cells.includes(contender.spot);
      const safetyThen = escapes ? 0 : 1 - counter.chanceAt(lost, contender.spot);
      const toll = TOSS_WEIGHT * loss;
      contender.bonus *= (1 - (toll * safetyThen) / contender.safety) / (1 - toll);
    }
    counter.knowledge.undo(count.trailLength);
    const free = cells.find((_, at) => risksOnlyTheToss(chances[at], loss));
    if (free !== undefined) return free;
  }
  return undefined;
}
