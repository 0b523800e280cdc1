// How long a puzzle of each tier takes to deal, and a fiendish board, in games of the baseline bot.

import { loadBuilt, loadReference } from './support/load.mjs';
import { cpuSecondsOf, printTable, quantile } from './support/measure.mjs';

const DEALS = 100;
const WARM_UP_DEALS = 5;
const BASELINE_GAMES_A_DEAL = 5;

/** @type {typeof import('../src/index.ts')} */
const { deal, dealPuzzle } = await loadBuilt('index.js');
const reference = await loadReference('the baseline bot');
const random = reference?.oracle.random(1);

/**
 * The dealer and the baseline take turns, so that a busy spell on the machine falls on both.
 * @param {(seed: string) => unknown} dealOne
 */
function measure(dealOne) {
  let baselineSeconds = 0;
  const seconds = Array.from({ length: WARM_UP_DEALS + DEALS }, (_, at) => {
    if (at === WARM_UP_DEALS) baselineSeconds = 0;
    baselineSeconds += cpuSecondsOf(() => {
      for (let game = 0; game < BASELINE_GAMES_A_DEAL; game++)
        reference?.baseline.baselineGame(random);
    });
    return cpuSecondsOf(() => dealOne(`bench ${at}`));
  }).slice(WARM_UP_DEALS);
  const gameSeconds = baselineSeconds / (BASELINE_GAMES_A_DEAL * DEALS);
  const times = [seconds.reduce((sum, each) => sum + each) / DEALS, quantile(seconds, 0.95)];
  return [
    ...times.map((time) => (1000 * time).toFixed(0)),
    ...times.map((time) => (reference ? (time / gameSeconds).toFixed(1) : '')),
  ];
}

printTable([
  [`${DEALS} of each`, 'mean ms', 'p95 ms', 'mean baseline games', 'p95'],
  ...[1, 2, 3, 4, 5, 6].map((tier) => [
    `tier ${tier}`,
    ...measure((seed) => dealPuzzle({ tier, seed })),
  ]),
  [
    'fiendish Expert',
    ...measure((seed) => deal({ level: 'expert', rule: 'no-guess', grade: 'fiendish', seed })),
  ],
]);
