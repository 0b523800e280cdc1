import type { Count, Counter } from '../counting/counter.ts';
import { LARGEST_NESTED, type Region } from '../counting/store.ts';
import { SAFE, UNKNOWN } from '../knowledge.ts';
import { lowestBit } from '../masks.ts';
import type { Solution } from '../solve.ts';
import { type Candidate, frontierCandidates, frontierOf, seaCandidates } from './candidates.ts';
import { searchEndgame } from './endgame.ts';
import { findFiftyFifties, risksOnlyTheToss, supposeLoss } from './fifty-fifty.ts';
import { listLayouts, MOST_CELLS } from './layouts.ts';
import { LookAhead } from './look-ahead.ts';
import { T } from './tuning.ts';

/** In `Counter.work`, for one guess. Only a large board comes near it. */
const MOST_WORK = 3_000_000;

export interface Guess {
  readonly spot: number;
  readonly mineChance: number;
  /**
   * Why this cell, which need not be the safest:
   * - `fifty-fifty`: it risks only a toss that nothing could ever settle;
   * - `endgame`: a search of every layout shows that it wins most often;
   * - `look-ahead`: it is the likeliest to get the player going again;
   * - `safest`: there was no room or no need to look further.
   */
  readonly reason: 'fifty-fifty' | 'endgame' | 'look-ahead' | 'safest';
  /** For an `endgame` that covers the whole board. */
  readonly winChance?: number;
}

type Choice = Omit<Guess, 'mineChance'>;

interface Contender extends Candidate {
  /** Above 1 if surviving this guess also spares the player a later 50/50. */
  bonus: number;
  score: number;
}

/** Picks the guess for a solution in which every certain cell is decided, and none is safe. */
export function chooseGuess(solution: Solution): Guess {
  const { counter, count } = solution;
  const { width, height } = counter.knowledge;
  const safest: Choice = { spot: safestSpot(solution), reason: 'safest' };
  const mayLookAhead = count.exact && width * height <= LARGEST_NESTED;
  const choice =
    (mayLookAhead &&
      (searchWholeBoard(solution) ?? searchSealedRegion(solution) ?? lookAhead(solution))) ||
    safest;
  if (mayLookAhead) counter.recount(count);
  return { ...choice, mineChance: counter.chanceAt(count, choice.spot) };
}

function safestSpot({ counter, count }: Solution): number {
  const spots = frontierOf(counter, count);
  const least = spots.reduce(
    (best, spot) => (counter.chances[spot] < counter.chances[best] ? spot : best),
    spots[0],
  );
  const seaIsSafer = count.sea > 0 && !(counter.chances[least] <= count.seaChance);
  return seaIsSafer ? seaCandidates(counter, count, 1)[0].spot : least;
}

function searchWholeBoard({ counter, count }: Solution): Choice | undefined {
  const { knowledge } = counter;
  const { state, clues, unknownCount, minesLeft } = knowledge;
  if (unknownCount > MOST_CELLS || count.logLayouts > Math.log(T.endgameLayouts)) return undefined;
  const spots = frontierOf(counter, count);
  for (let spot = 0; spots.length < unknownCount; spot++) {
    if (state[spot] === UNKNOWN && clues[spot] === 0) spots.push(spot);
  }
  const layouts = listLayouts(knowledge, spots, minesLeft, T.endgameLayouts);
  const move = layouts && searchEndgame(layouts, T.endgameWork);
  return move && { ...move, reason: 'endgame' };
}

/** Nothing elsewhere can tell anything of a region with a fixed count and no unknown neighbours. */
function searchSealedRegion({ counter, count }: Solution): Choice | undefined {
  for (const region of count.regions) {
    const spots = sealedSpots(counter, region);
    const layouts = spots && listLayouts(counter.knowledge, spots, region.least, T.endgameLayouts);
    const move = layouts && searchEndgame(layouts, T.endgameWork);
    if (move) return { spot: move.spot, reason: layouts.count === 2 ? 'fifty-fifty' : 'endgame' };
  }
  return undefined;
}

function sealedSpots({ knowledge, store }: Counter, region: Region): number[] | undefined {
  if (region.length > 1 || region.endMember - region.firstMember > MOST_CELLS) return undefined;
  const spots = [...store.memberSpot.subarray(region.firstMember, region.endMember)];
  for (const spot of spots) {
    for (let rest = knowledge.around(spot, UNKNOWN); rest !== 0; rest &= rest - 1) {
      if (!spots.includes(spot + knowledge.steps[lowestBit(rest)])) return undefined;
    }
  }
  return spots;
}

function lookAhead({ counter, count }: Solution): Choice | undefined {
  const deadline = counter.work + MOST_WORK;
  const sea = seaCandidates(counter, count, T.seaCandidates);
  const contenders: Contender[] = [
    ...frontierCandidates(counter, count, count.sea > 0 ? 0.6 * (1 - count.seaChance) : 0),
    ...sea,
  ].map(({ spot, safety, expected }) => ({ spot, safety, expected, bonus: 1, score: 0 }));
  const toss = weighFiftyFifties(counter, count, contenders, deadline - MOST_WORK / 2);
  if (toss !== undefined) return { spot: toss, reason: 'fifty-fifty' };

  const search = new LookAhead(
    counter,
    sea.map(({ spot }) => spot),
  );
  const scoreAll = (field: readonly Contender[], margin: number, deeper: boolean): Contender[] => {
    const scored: Contender[] = [];
    let floor = 0;
    for (const contender of field) {
      const { safety, bonus } = contender;
      if (safety * bonus <= floor || (counter.work > deadline && scored.length > 0)) continue;
      contender.score = bonus * search.worth(count, contender, floor / bonus, deeper);
      floor = Math.max(floor, contender.score * margin);
      scored.push(contender);
    }
    return scored.filter(({ score }) => score >= floor).toSorted((a, b) => b.score - a.score);
  };
  const bySafety = contenders.toSorted(
    (a, b) => b.safety * b.bonus - a.safety * a.bonus || a.expected - b.expected,
  );
  const finalists = scoreAll(bySafety, T.margin, false).slice(0, T.finalists);
  const winner = (finalists.length > 1 ? scoreAll(finalists, 1, true) : finalists).at(0);
  return (
    winner && {
      spot: (T.dominance ? undominated(counter, count, winner, contenders) : winner).spot,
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
  contenders: Contender[],
  deadline: number,
): number | undefined {
  const inSea = contenders
    .map(({ spot }) => spot)
    .filter((spot) => T.seaToss && counter.knowledge.clues[spot] === 0);
  const tosses = findFiftyFifties(counter.knowledge, [...frontierOf(counter, count), ...inSea]).map(
    (toss) => {
      const cells = toss.sides.flat();
      return { toss, cells, chances: cells.map((spot) => counter.chanceAt(count, spot)) };
    },
  );
  for (const { toss, cells, chances } of tosses) {
    if (counter.work > deadline) break;
    const lost = supposeLoss(counter, count, toss);
    const loss = lost ? Math.exp(lost.logLayouts - count.logLayouts) : 0;
    for (const contender of lost ? contenders : []) {
      const safetyThen =
        !lost || cells.includes(contender.spot) ? 0 : 1 - counter.chanceAt(lost, contender.spot);
      contender.bonus *=
        (1 - (T.risk * loss * safetyThen) / contender.safety) / (1 - T.risk * loss);
    }
    counter.knowledge.undo(count.trailLength);
    const free = cells.find((_, at) => risksOnlyTheToss(chances[at], loss));
    if (free !== undefined) return free;
  }
  return undefined;
}
