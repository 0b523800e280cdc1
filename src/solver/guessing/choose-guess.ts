import type { Counter } from '../counting/counter.ts';
import type { Solution } from '../counting/solve.ts';
import { LARGEST_NESTED, type Region } from '../counting/store.ts';
import { UNKNOWN } from '../knowledge/knowledge.ts';
import { lowestBit } from '../knowledge/masks.ts';
import { frontierOf, seaCandidates } from './candidates.ts';
import { holdContest } from './contest.ts';
import { searchEndgame } from './endgame.ts';
import { listLayouts, MOST_CELLS } from './layouts.ts';

/** Eight times as many layouts doubled the time of a game, and won 0.02 points more. */
const ENDGAME_LAYOUTS = 2500;
const ENDGAME_WORK = 2_000_000;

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

/** Picks the guess for a solution in which every certain cell is decided, and none is safe. */
export function chooseGuess(solution: Solution): Guess {
  const { counter, count } = solution;
  const { width, height } = counter.knowledge;
  const canSuppose = count.exact && width * height <= LARGEST_NESTED;
  const choice = canSuppose
    ? (searchWholeBoard(solution) ?? searchSealedRegion(solution) ?? holdContest(solution))
    : undefined;
  // Supposing has written other chances over the position's own.
  if (canSuppose) counter.recount(count);
  const chosen: Choice = choice ?? { spot: safestSpot(solution), reason: 'safest' };
  return { ...chosen, mineChance: counter.chanceAt(count, chosen.spot) };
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
  if (unknownCount > MOST_CELLS || count.logLayouts > Math.log(ENDGAME_LAYOUTS)) return undefined;
  const spots = frontierOf(counter, count);
  for (let spot = 0; spots.length < unknownCount; spot++) {
    if (state[spot] === UNKNOWN && clues[spot] === 0) spots.push(spot);
  }
  const layouts = listLayouts(knowledge, spots, minesLeft, ENDGAME_LAYOUTS);
  const move = layouts && searchEndgame(layouts, ENDGAME_WORK);
  return move && { ...move, reason: 'endgame' };
}

/** Nothing elsewhere can tell anything of a region with a fixed count and no unknown neighbours. */
function searchSealedRegion({ counter, count }: Solution): Choice | undefined {
  for (const region of count.regions) {
    const spots = sealedSpots(counter, region);
    const layouts = spots && listLayouts(counter.knowledge, spots, region.least, ENDGAME_LAYOUTS);
    const move = layouts && searchEndgame(layouts, ENDGAME_WORK);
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
