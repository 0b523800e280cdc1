// The fewest clicks: how many beside LlamaSweeper's, in what time, and how often they are proven.

import { readFileSync } from 'node:fs';
import { projectPath } from '../scripts/project.mjs';
import { loadBuilt, loadReference } from './support/load.mjs';
import { cpuSecondsOf, printTable, quantile } from './support/measure.mjs';

const BOARDS = { beginner: 1000, intermediate: 1000, expert: 300 };
const WARM_UP_BOARDS = 10;
const BASELINE_GAMES_A_BOARD = 2;

/** @type {typeof import('../src/index.ts')} */
const { deal, fewestClicks, measureLayout, parseLayout } = await loadBuilt('index.js');
const reference = await loadReference('the baseline bot and LlamaSweeper');
const random = reference?.oracle.random(1);

/** @param {readonly number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * @param {string} level
 * @param {number} count
 * @param {string} seed
 */
function dealMany(level, count, seed) {
  return Array.from({ length: count }, (_, at) => deal({ level, seed: `${seed} ${at}` }).layout);
}

/**
 * The search and the baseline take turns, so that a busy spell on the machine falls on both.
 * @param {import('../src/index.ts').Layout[]} layouts
 */
function measure(layouts) {
  /** @type {import('../src/index.ts').FewestClicks[]} */
  const found = [];
  let baselineSeconds = 0;
  const seconds = layouts.map((layout) => {
    baselineSeconds += cpuSecondsOf(() => {
      for (let game = 0; game < BASELINE_GAMES_A_BOARD; game++)
        reference?.baseline.baselineGame(random);
    });
    return cpuSecondsOf(() => found.push(fewestClicks(layout)));
  });
  const gameSeconds = baselineSeconds / (BASELINE_GAMES_A_BOARD * layouts.length);
  const times = [mean(seconds), quantile(seconds, 0.99)];
  const figures = [
    mean(layouts.map((layout) => measureLayout(layout).zini)).toFixed(2),
    mean(found.map(({ clicks }) => clicks)).toFixed(2),
    `${(100 * mean(found.map(({ isProven }) => Number(isProven)))).toFixed(1)}%`,
    ...times.map((time) => (1000 * time).toFixed(1)),
    ...times.map((time) => (reference ? (time / gameSeconds).toFixed(1) : '')),
  ];
  return { found, figures };
}

measure(dealMany('expert', WARM_UP_BOARDS, 'warm-up'));
const rows = [
  ['boards', 'ZiNi', 'clicks', 'proven', 'mean ms', 'p99 ms', 'mean baseline games', 'p99'],
  ...Object.entries(BOARDS).map(([level, count]) => [
    `${count} ${level}`,
    ...measure(dealMany(level, count, 'bench')).figures,
  ]),
];

if (reference) {
  const path = projectPath('..', 'shared', 'reference', 'fewest-clicks.json');
  /** @type {{ layout: string[], eightWay: number, chain: number, deepChain: number }[]} */
  const boards = JSON.parse(readFileSync(path, 'utf8'));
  const { found, figures } = measure(boards.map(({ layout }) => parseLayout(layout.join('\n'))));
  printTable([...rows, [`${boards.length} reference`, ...figures]]);
  console.log();
  printTable([
    ['LlamaSweeper on the reference boards', 'clicks', 'we take fewer', 'as many', 'more'],
    .../** @type {const} */ (['eightWay', 'chain', 'deepChain']).map((method) => {
      const signs = boards.map((board, at) => Math.sign(found[at].clicks - board[method]));
      const counts = [-1, 0, 1].map((sign) => signs.filter((each) => each === sign).length);
      return [method, mean(boards.map((board) => board[method])).toFixed(2), ...counts.map(String)];
    }),
  ]);
} else {
  printTable(rows);
}
