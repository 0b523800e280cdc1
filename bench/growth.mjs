// Each job at its usual size and at ten times that, in a process of its own.

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { loadBuilt } from './support/load.mjs';
import { printTable } from './support/measure.mjs';

const { Game, hint, measureGame, readAny, review, Tile, writeAs } = await loadBuilt('index.js');
const { Playback } = await loadBuilt('play/playback.js');
const { importedGame } = await loadBuilt('formats/imported-game.js');
const { readBackup, writeBackup } = await loadBuilt('formats/backup/backup.js');
const { countRecords } = await loadBuilt('play/records.js');

const MOST_GROWTH = 15;
const ROUNDS = 3;

/** A fifth of the cells are mines, and the safe ones are opened in reading order: many are guesses. */
function played(side, share = 1) {
  const level = { width: side, height: side, mines: Math.round(side ** 2 / 5) };
  const game = new Game({ level, seed: 'growth' });
  for (let index = 0; index < share * side ** 2; index++) {
    if (game.position.tiles[index] !== Tile.Covered || game.layout?.isMine[index]) continue;
    game.apply({ kind: 'open', x: index % side, y: Math.floor(index / side), time: 100 * index });
  }
  return game;
}

async function madeUp(count) {
  return (await import('./support/made-up-games.mjs')).madeUpGames(count);
}

const SIDES = [100, 316];
const COUNTS = [1000, 10_000];

/** By name: the two sizes, and what prepares the job at a size. */
const JOBS = {
  review: [
    SIDES,
    (side, game = played(side)) =>
      () =>
        review(game),
  ],
  hint: [
    SIDES,
    (side, { position } = played(side, 0.5)) =>
      () =>
        hint(position),
  ],
  replay: [
    SIDES,
    (side, game = played(side)) =>
      () =>
        new Playback(game.recording).seekPlace(Infinity),
  ],
  measure: [
    SIDES,
    (side, game = played(side)) =>
      () =>
        measureGame(game),
  ],
  import: [
    SIDES,
    (side, bytes = writeAs('rawvf', played(side))) =>
      () =>
        importedGame(readAny(bytes).recording, 0),
  ],
  backup: [
    COUNTS,
    async (count) => {
      await madeUp(0);
      return async () => {
        let games = 0;
        for await (const record of readBackup(writeBackup(await madeUp(count))))
          games += Number(record.kind === 'game');
        return games;
      };
    },
  ],
  history: [
    [5000, 50_000],
    async (count) => {
      const results = Array.from(await madeUp(count), ({ summary }) => summary.result);
      return () => countRecords(results);
    },
  ],
};

/** Memory is the whole process's peak, and time the least of a few rounds. */
async function measure(name, size) {
  const job = await JOBS[name][1](size);
  let seconds = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    const before = process.cpuUsage();
    await job();
    const { user, system } = process.cpuUsage(before);
    seconds = Math.min(seconds, (user + system) / 1e6);
  }
  return { seconds, megabytes: process.resourceUsage().maxRSS / 1024 };
}

const script = fileURLToPath(import.meta.url);
const [name, size] = process.argv.slice(2);
if (name) {
  console.log(JSON.stringify(await measure(name, Number(size))));
} else {
  const rows = [['Job', 'sizes', 'ms', 'ten times', 'ratio', 'peak MB', 'ten times', 'ratio']];
  for (const [job, [sizes]] of Object.entries(JOBS)) {
    const [usual, large] = sizes.map((each) =>
      JSON.parse(execFileSync(process.execPath, [script, job, `${each}`], { encoding: 'utf8' })),
    );
    const compare = (key, scale) => [
      ...[usual, large].map((run) => (scale * run[key]).toFixed(0)),
      (large[key] / usual[key]).toFixed(1),
    ];
    rows.push([job, sizes.join(', '), ...compare('seconds', 1000), ...compare('megabytes', 1)]);
  }
  printTable(rows);
  console.log(`Each ratio should be at most ${MOST_GROWTH}.`);
}
