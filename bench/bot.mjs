// How many Expert games the bot plays in a CPU second, beside the baseline bot.

import { loadBuilt, loadReference } from './support/load.mjs';
import { cpuSecondsOf, printTable } from './support/measure.mjs';

const GAMES_A_TURN = 100;
const WARM_UP_TURNS = 3;
const TIMED_TURNS = 20;
const GAMES = GAMES_A_TURN * TIMED_TURNS;

/** @type {typeof import('../src/play/bot.ts')} */
const { Bot } = await loadBuilt('play/bot.js');
/** @type {typeof import('../src/engine/level.ts')} */
const { NAMED_LEVELS } = await loadBuilt('engine/level.js');
const reference = await loadReference('the baseline bot');

const bot = new Bot({ level: NAMED_LEVELS.expert, rule: 'safe', seed: 'bench' });
/** @type {{ name: string, play: (number: number) => unknown, seconds: number }[]} */
const players = [{ name: 'bot', play: (number) => bot.play(number), seconds: 0 }];
if (reference) {
  const random = reference.oracle.random(1);
  const play = () => reference.baseline.baselineGame(random);
  players.push({ name: 'baseline bot', play, seconds: 0 });
}

// They take turns, so that a busy spell on the machine falls on both.
for (let turn = 0; turn < WARM_UP_TURNS + TIMED_TURNS; turn++) {
  for (const player of players) {
    const seconds = cpuSecondsOf(() => {
      for (let game = 0; game < GAMES_A_TURN; game++) player.play(turn * GAMES_A_TURN + game);
    });
    if (turn >= WARM_UP_TURNS) player.seconds += seconds;
  }
}

const [ours, theirs] = players;
printTable([
  [`${GAMES} Expert games, rule safe`, 'games a CPU second'],
  ...players.map(({ name, seconds }) => [name, (GAMES / seconds).toFixed(0)]),
  ...(theirs ? [['times as fast', (theirs.seconds / ours.seconds).toFixed(2)]] : []),
]);
