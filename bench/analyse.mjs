// How long `analyse` takes on Expert positions from real games, beside the oracle.

import { stop } from '../scripts/project.mjs';
import { loadBuilt, loadReference } from './support/load.mjs';
import { microsecondsOf, printTable, quantile } from './support/measure.mjs';

const POSITIONS = 2000;
const WARM_UP_PASSES = 2;
const TIMED_PASSES = 5;
const TOLERANCE = 1e-9;

/** @type {typeof import('../src/index.ts')} */
const { analyse, Tile } = await loadBuilt('index.js');
const reference = await loadReference('the speed of analyse');
if (!reference) process.exit();
const { oracle, baseline } = reference;

/** @type {{ position: { width: number, height: number, mines: number, view: number[] } }[]} */
const workload = baseline.midgamePositions(POSITIONS, 1);
const theirs = workload.map(({ position }) => position);
const ours = theirs.map(({ width, height, mines, view }) => {
  const tiles = Uint8Array.from(view, (shown) => (shown < 0 ? Tile.Covered : shown));
  return { width, height, mines, tiles };
});

for (const [at, position] of ours.entries()) {
  const expected = oracle.probabilities(theirs[at]);
  const { mineChance } = analyse(position);
  if (
    !mineChance.every((chance, index) => Math.abs(chance - (expected[index] ?? 0)) <= TOLERANCE)
  ) {
    stop(`analyse and the oracle disagree on position ${at}.`);
  }
}

// They take turns, a pass each, so that a busy spell on the machine falls on both.
const passes = Array.from({ length: WARM_UP_PASSES + TIMED_PASSES }, () => ({
  analyse: ours.map((position) => microsecondsOf(() => analyse(position))),
  oracle: theirs.map((position) => microsecondsOf(() => oracle.probabilities(position))),
})).slice(WARM_UP_PASSES);

/**
 * The median and the p99 over the positions, each timed by the median of its passes.
 * @param {'analyse' | 'oracle'} solver
 */
function figuresOf(solver) {
  const timesOf = (/** @type {number} */ at) => passes.map((pass) => pass[solver][at]);
  const times = ours.map((_, at) => quantile(timesOf(at), 0.5));
  return [quantile(times, 0.5), quantile(times, 0.99)];
}

const [fast, slow] = [figuresOf('analyse'), figuresOf('oracle')];
printTable([
  [`${POSITIONS} Expert positions`, 'median', 'p99'],
  ['analyse', ...fast.map((time) => `${time.toFixed(1)} µs`)],
  ['oracle', ...slow.map((time) => `${time.toFixed(1)} µs`)],
  ['times as fast', ...fast.map((time, at) => (slow[at] / time).toFixed(2))],
]);
