import type { Passes } from './passes.ts';
import type { Region, Store } from './store.ts';

const LARGEST_LOG_ODDS = 20;
const MOST_ATTEMPTS = 30;
const TOLERATED_DEVIATIONS = 4;

/** A first guess at the logarithm of the odds that an unknown cell is a mine. */
export function averageLogOdds(mines: number, cells: number): number {
  return Math.log((mines + 0.5) / (cells - mines + 0.5));
}

/**
 * Adjusts the odds until the weights expect about as many mines as there are, so that the counts
 * that matter are not the ones being floored or trimmed. The first guess is nearly always enough;
 * it is not on a vast board, or where the count forces every region to an extreme.
 */
export function fitOdds(
  store: Store,
  passes: Passes,
  regions: readonly Region[],
  interior: number,
  mines: number,
): void {
  let low = -LARGEST_LOG_ODDS;
  let high = LARGEST_LOG_ODDS;
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const { logOdds } = passes;
    const chance = 1 / (1 + Math.exp(-logOdds));
    let excess = interior * chance - mines;
    let variance = interior * chance * (1 - chance);
    for (const { at, least, length } of regions) {
      let total = 0;
      let sum = 0;
      let squares = 0;
      for (let k = 0; k < length; k++) {
        const weight = store.forward[at + k];
        total += weight;
        sum += weight * k;
        squares += weight * k * k;
      }
      excess += least + sum / total;
      variance += Math.max(0, squares / total - (sum / total) ** 2);
    }
    if (Math.abs(excess) <= 1 + TOLERATED_DEVIATIONS * Math.sqrt(variance)) return;
    if (excess > 0) high = logOdds;
    else low = logOdds;
    const newton = logOdds - excess / variance;
    passes.setOdds(newton > low && newton < high ? newton : (low + high) / 2);
    for (const region of regions) passes.forward(region);
  }
}
