// How long `analyse` takes on Expert positions from real games, beside the oracle.

import { stop } from '../scripts/project.mjs';
import { loadBuilt, loadReference } from './support/load.mjs';
import { microsecondsOf, printTable, quantile } from './support/measure.mjs';

const POSITIONS = 2000;
const POSITIONS_A_TURN = 100;
const TOLERANCE = 1e-9;

/** @type {typeof import('../src/index.ts')} */
const { analyse, Tile } = await loadBuilt('index.js');
const reference = await loadReference('the speed of analyse');
if (!reference) process.exit();
const { oracle, baseline } = reference;

/** Times both solvers on each position of a workload once, as a caller would meet it. */
function measure(seed) {
  const theirs = baseline.midgamePositions(POSITIONS, seed).map(({ position }) => position);
  const ours = theirs.map(({ width, height, mines, view }) => {
    const tiles = Uint8Array.from(view, (shown) => (shown < 0 ? Tile.Covered : shown));
    return { width, height, mines, tiles };
  });
  const times = [[], []];
  // They take turns, so that a busy spell on the machine falls on both.
  for (let first = 0; first < POSITIONS; first += POSITIONS_A_TURN) {
    const turnOf = (positions) => positions.slice(first, first + POSITIONS_A_TURN);
    for (const position of turnOf(ours)) times[0].push(microsecondsOf(() => analyse(position)));
    for (const position of turnOf(theirs))
      times[1].push(microsecondsOf(() => oracle.probabilities(position)));
  }
  for (const [at, position] of ours.entries()) {
    const expected = oracle.probabilities(theirs[at]);
    const agrees = (chance, index) => Math.abs(chance - (expected[index] ?? 0)) <= TOLERANCE;
    if (!analyse(position).mineChance.every(agrees))
      stop(`analyse and the oracle disagree on position ${at} of seed ${seed}.`);
  }
  return times.map((each) => [quantile(each, 0.5), quantile(each, 0.99)]);
}

// Other positions warm both up.
measure(2);
const [fast, slow] = measure(1);
printTable([
  [`${POSITIONS} Expert positions`, 'median', 'p99'],
  ['analyse', ...fast.map((time) => `${time.toFixed(1)} µs`)],
  ['oracle', ...slow.map((time) => `${time.toFixed(1)} µs`)],
  ['times as fast', ...fast.map((time, at) => (slow[at] / time).toFixed(2))],
]);
