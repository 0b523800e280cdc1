// How fast and how natural no-guess boards are, beside Simon Tatham's Mines.

import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { loadBuilt } from './support/load.mjs';
import { cpuSecondsOf, microsecondsOf, printTable, quantile } from './support/measure.mjs';

const PEER = '/usr/games/sgt-mines';
const WARM_UP_BOARDS = 20;

/** @type {[level: string, boards: number, peerBoards: number][]} */
const ROWS = [
  ['30x16/99', 2000, 201],
  ['30x20/130', 1000, 201],
  ['30x16/170', 300, 51],
  ['30x16/200', 200, 21],
  ['100x100/2000', 100, 21],
  ['316x316/20000', 21, 0],
];

/** @type {typeof import('../src/index.ts')} */
const { deal, parseLevel } = await loadBuilt('index.js');
/** @type {typeof import('../src/engine/bbbv.ts')} */
const { bbbv } = await loadBuilt('engine/bbbv.js');

/** @typedef {import('../src/index.ts').Layout} Layout */

const hasPeer = existsSync(PEER);
if (!hasPeer) console.log(`Skipped the comparison: ${PEER}, of Debian's sgt-puzzles, is absent.`);

/**
 * The median of the CPU times that the peer reports for its own boards, in milliseconds.
 * @param {import('../src/index.ts').Level} level
 * @param {number} boards
 */
function peerMedian({ width, height, mines }, boards) {
  const args = ['--generate', `${boards}`, '--time-generation', `${width}x${height}n${mines}#1`];
  const lines = execFileSync(PEER, args, { encoding: 'utf8' }).trim().split('\n');
  return quantile(
    lines.map((line) => 1000 * Number(line.split(': ').at(-1))),
    0.5,
  );
}

/**
 * A busy machine stretches the clock and helper threads swell the CPU time, so the lesser counts.
 * @param {() => unknown} work
 */
function millisecondsOf(work) {
  let byClock = 0;
  const byCpu = cpuSecondsOf(() => (byClock = microsecondsOf(work)));
  return Math.min(byClock / 1000, byCpu * 1000);
}

/** @param {Layout} layout */
function borderMines({ width, height, isMine }) {
  const onBorder = (/** @type {number} */ at) =>
    at < width || at >= width * (height - 1) || (at + 1) % width < 2;
  return isMine.filter((mine, at) => mine && onBorder(at)).length;
}

/** @param {Layout} layout */
function adjacentPairs({ width, isMine }) {
  const after = (/** @type {number} */ at) =>
    ((at + 1) % width > 0 ? isMine[at + 1] : 0) + (isMine[at + width] ?? 0);
  return isMine.reduce((pairs, mine, at) => pairs + mine * after(at), 0);
}

/**
 * @param {Layout[]} layouts
 * @param {(layout: Layout) => number} measure
 */
function mean(layouts, measure) {
  return layouts.reduce((sum, layout) => sum + measure(layout), 0) / layouts.length;
}

const results = ROWS.map(([name, boards, peerBoards]) => {
  const level = parseLevel(name);
  const start = { x: level.width >> 1, y: level.height >> 1 };
  const noGuess = (/** @type {string} */ seed) => deal({ level, rule: 'no-guess', seed, start });
  for (let at = 0; at < Math.min(WARM_UP_BOARDS, boards / 10); at++) noGuess(`warm/${at}`);

  const seeds = Array.from({ length: boards }, (_, at) => `bench/${at}`);
  /** @type {import('../src/index.ts').Deal[]} */
  const dealt = [];
  const times = seeds.map((seed) => millisecondsOf(() => dealt.push(noGuess(seed))));
  const median = quantile(times, 0.5);
  const peer = hasPeer && peerBoards > 0 ? peerMedian(level, peerBoards) : undefined;
  const ours = dealt.map(({ layout }) => layout);
  const random = seeds.map((seed) => deal({ level, seed, start }).layout);
  const row = [
    name,
    [...new Set(dealt.map(({ method }) => method))].join(', '),
    median.toFixed(2),
    peer?.toFixed(2) ?? '-',
    peer ? (peer / median).toFixed(1) : '-',
    mean(ours, bbbv).toFixed(1),
    mean(random, bbbv).toFixed(1),
    ...[borderMines, adjacentPairs].map((of) => (mean(ours, of) / mean(random, of)).toFixed(2)),
  ];
  return { median, row };
});

printTable([
  ['board', 'method', 'ms', 'sgt ms', 'times as fast', '3BV', 'random 3BV', 'border', 'adjacent'],
  ...results.map(({ row }) => row),
]);
const [small, large] = results.slice(-2);
console.log(`Ten times the area takes ${(large.median / small.median).toFixed(1)} times as long.`);
