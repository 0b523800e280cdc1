import type { Knowledge } from '../knowledge.ts';
import { lowestBit } from '../masks.ts';
import type { Estimate, Region, Store } from './store.ts';

const MOST_ROUNDS = 40;
const LEAST_ROUNDS = 3;
/** Cells times rounds. */
const BUDGET = 1_500_000;
const LEAST_CHANCE = 1e-4;
const MOST_CELLS = 8;

/**
 * Estimates the chances in a region too tangled to count, by belief propagation: each clue tells
 * each of its cells what the odds would be if its other cells were independent. No chance comes out
 * as 0 or 1, since nothing here is a proof.
 */
export function estimateRegion(
  knowledge: Knowledge,
  store: Store,
  region: Region,
  logOdds: number,
  /** Scratch space, by spot. */
  odds: Float64Array,
): Estimate {
  const { clues, hidden, steps } = knowledge;
  const cells = store.memberSpot.subarray(region.firstMember, region.endMember);
  const regionClues: number[] = [];
  for (const cell of cells) {
    odds[cell] = Math.exp(logOdds);
    for (let around = clues[cell]; around !== 0; around &= around - 1) {
      const clue = cell + steps[lowestBit(around)];
      if (clue + steps[lowestBit(hidden[clue])] === cell) regionClues.push(clue);
    }
  }
  // For each clue, the odds that it last told each of its cells.
  const told = new Float64Array(MOST_CELLS * regionClues.length).fill(1);
  const rounds = Math.max(LEAST_ROUNDS, Math.min(MOST_ROUNDS, BUDGET / cells.length));
  for (let round = 0; round < rounds; round++) {
    regionClues.forEach((clue, at) => tellCells(knowledge, clue, odds, told, MOST_CELLS * at));
  }

  let mean = 0;
  let spread = 0;
  for (let group = region.firstGroup, member = 0; group < region.endGroup; group++) {
    const cellOdds = odds[cells[member]];
    const chance = Math.max(LEAST_CHANCE, Math.min(1 - LEAST_CHANCE, cellOdds / (1 + cellOdds)));
    const size = store.groupSize[group];
    store.groupChance[group] = chance;
    mean += size * chance;
    spread += size * chance * (1 - chance);
    member += size;
  }
  // The clues make the total vary far less than independent cells would.
  return { mean, variance: 1 + spread / 4, logOdds };
}

const ways = new Float64Array(MOST_CELLS + 1);
const spots = new Int32Array(MOST_CELLS);
const without = new Float64Array(MOST_CELLS);

function tellCells(
  { hidden, need, steps }: Knowledge,
  clue: number,
  odds: Float64Array,
  told: Float64Array,
  first: number,
): void {
  let count = 0;
  for (let rest = hidden[clue]; rest !== 0; rest &= rest - 1, count++) {
    spots[count] = clue + steps[lowestBit(rest)];
    without[count] = odds[spots[count]] / told[first + count];
  }
  const mines = need[clue];
  for (let cell = 0; cell < count; cell++) {
    for (let k = 0; k <= mines; k++) ways[k] = k === 0 ? 1 : 0;
    for (let other = 0; other < count; other++) {
      if (other === cell) continue;
      for (let k = mines; k > 0; k--) ways[k] += ways[k - 1] * without[other];
    }
    const fresh = Math.max(LEAST_CHANCE, Math.min(1 / LEAST_CHANCE, ways[mines - 1] / ways[mines]));
    // Going half the way keeps a loop of clues from swinging.
    told[first + cell] = Math.sqrt(fresh * told[first + cell]);
    odds[spots[cell]] = without[cell] * told[first + cell];
  }
}
