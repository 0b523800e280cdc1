// 1,000 players in 250 rooms: how long a move takes to reach the others, beside a bare relay.
// `node bench/rooms.mjs soak` follows one server's memory for longer instead.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { projectPath, stop } from '../scripts/project.mjs';
import {
  freePort,
  hasRedis,
  Restartable,
  startRedis,
  startRoomsServer,
} from '../test/support/processes.mjs';
import { printTable, quantile } from './support/measure.mjs';
import { TEAM_SIZE, Team } from './support/teams.mjs';

const ROOMS = 250;
const MOVES_A_SECOND = 3;
const WARM_UP_SECONDS = 20;
const TURN_SECONDS = 15;
const TURNS = 6;
const SOAK_MINUTES = 8;
const TICKS_A_SECOND = Number(execFileSync('getconf', ['CLK_TCK']));

const folder = mkdtempSync(join(tmpdir(), 'surefoot-rooms-'));
const flags = ['--rooms-per-address', `${ROOMS}`];

/** The resident megabytes and the CPU seconds of some processes, as Linux has them. */
function usageOf(processes) {
  const read = (name) =>
    processes.map(({ child }) => readFileSync(`/proc/${child.pid}/${name}`, 'utf8'));
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  const ticks = read('stat').map((line) =>
    sum(line.split(') ')[1].split(' ').slice(11, 13).map(Number)),
  );
  const kilobytes = read('status').map((text) => Number(/VmRSS:\s*(\d+)/.exec(text)[1]));
  return { megabytes: sum(kilobytes) / 1024, cpuSeconds: sum(ticks) / TICKS_A_SECOND };
}

const noFigures = () => ({ delays: [], memory: [], cpuSeconds: [0, 0], moves: 0 });

/** Fills some servers with players. `helpers` are other processes that they depend on. */
async function prepare(name, servers, helpers = []) {
  const load = { name, servers, helpers, teams: [], ...noFigures() };
  for (let room = 0; room < ROOMS; room++) {
    const team = new Team(`room ${room}`, room / ROOMS, name === 'bare relay', (delay) =>
      load.delays.push(delay),
    );
    await team.join(servers.map(({ address }) => address));
    load.teams.push(team);
  }
  // Gently at first, since code that is not yet compiled cannot keep up.
  for (const pace of [1, MOVES_A_SECOND]) await play(load, WARM_UP_SECONDS / 2, pace);
  return Object.assign(load, noFigures());
}

/** The players take turns at an even pace, whether or not their last moves have arrived. */
async function play(load, seconds, pace = MOVES_A_SECOND) {
  const { teams, servers, helpers } = load;
  const perSecond = ROOMS * TEAM_SIZE * pace;
  const [before, began] = [[servers, helpers].map(usageOf), performance.now()];
  for (let made = 0; made < perSecond * seconds; await sleep(1)) {
    const due = Math.min(seconds, (performance.now() - began) / 1000) * perSecond;
    for (; made < due; made++) teams[made % ROOMS].move(Math.floor(made / ROOMS) % TEAM_SIZE);
  }
  for (let waited = 0; waited < 100 && !teams.every(({ isLevel }) => isLevel); waited++)
    await sleep(100);
  const behind = teams.find(({ isLevel }) => !isLevel);
  if (behind) throw new Error(`${load.name}: ${behind.fault ?? 'a move did not arrive'}`);
  for (const [at, after] of [servers, helpers].map(usageOf).entries())
    load.cpuSeconds[at] += after.cpuSeconds - before[at].cpuSeconds;
  load.moves += perSecond * seconds;
  load.memory.push(usageOf(servers).megabytes.toFixed(0));
}

async function compare(server) {
  const port = await freePort();
  const relay = new Restartable(
    [process.execPath, projectPath('bench', 'support', 'relay.mjs'), `${port}`],
    /Listening/,
    port,
  );
  started.push(await relay.start());
  const loads = [await prepare('bare relay', [relay]), await prepare('one server', [server])];
  if (hasRedis) {
    const redis = await startRedis(folder);
    started.push(redis);
    for (const _ of [1, 2])
      started.push(
        await startRoomsServer(folder, [...flags, '--redis', `redis://127.0.0.1:${redis.port}`]),
      );
    loads.push(await prepare('two servers and Redis', started.slice(-2), [redis]));
  } else console.log('Skipped two servers: redis-server is not installed.');

  // In turns, so that a busy spell on the machine falls on all.
  for (let turn = 0; turn < TURNS; turn++) for (const load of loads) await play(load, TURN_SECONDS);

  const relayed = quantile(loads[0].delays, 0.95);
  printTable([
    [
      '',
      'moves',
      'games',
      'median ms',
      'p95 ms',
      'p99 ms',
      'p95 to the relay’s',
      'CPU µs a move',
      'in Redis',
      'MB after each turn',
    ],
    ...loads.map(({ name, delays, moves, teams, cpuSeconds, memory }) => [
      name,
      `${moves}`,
      `${teams.reduce((sum, { games }) => sum + games, 0)}`,
      ...[0.5, 0.95, 0.99].map((share) => quantile(delays, share).toFixed(2)),
      (quantile(delays, 0.95) / relayed).toFixed(2),
      ...cpuSeconds.map((seconds) => ((1e6 * seconds) / moves).toFixed(0)),
      memory.join(' '),
    ]),
  ]);
  console.log('No move was lost or reordered.');
}

async function soak(server) {
  const load = await prepare('one server', [server]);
  for (let minute = 0; minute < SOAK_MINUTES; minute++) await play(load, 60);
  console.log(`MB after each minute: ${load.memory.join(' ')}`);
}

if (process.platform !== 'linux') stop('This part reads /proc, and so needs Linux.');
const started = [await startRoomsServer(folder, flags)];
try {
  await (process.argv[2] === 'soak' ? soak : compare)(started[0]);
} finally {
  await Promise.all(started.map((each) => each.kill()));
  rmSync(folder, { recursive: true, force: true });
}
