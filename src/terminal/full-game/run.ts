import { completeSetup, type Setup } from '../../play/setup.ts';
import { abilitiesOf } from '../screen/abilities.ts';
import { Screen } from '../screen/screen.ts';
import { Controls } from './controls.ts';
import { Keeper } from './keeper.ts';
import { Sitting } from './sitting.ts';
import { Table } from './table.ts';

/** How often the clock is looked at. The screen is written only when its second changes. */
const TICK_MS = 100;

/** Plays until the process ends. With nothing `asked` for, it goes on with the last unfinished game. */
export function runFullGame(asked: Partial<Setup> | 'daily'): void {
  const abilities = abilitiesOf(process.stdout);
  const keeper = new Keeper();
  const wanted = asked === 'daily' ? {} : asked;
  const isPractice = wanted.seed !== undefined || wanted.layout !== undefined;
  const isPlain = Object.keys(wanted).length === 0;
  // What is asked for is all that counts, so that a seed gives everyone the same board.
  const setup = completeSetup(isPlain ? { ...keeper.choice } : wanted);
  const resumed = asked === 'daily' ? keeper.daily() : isPlain ? keeper.resume() : undefined;
  // The next game is like the one on the screen, unless that is a board of its own.
  const { level, rule, grade, clock } =
    resumed && !resumed.game.setup.layout ? resumed.game.setup : setup;
  const table = new Table(
    resumed ?? Sitting.begin({ ...setup, leftChords: true }, { practice: isPractice }),
    keeper,
    abilities.language,
  );
  if (table.sitting.game.status === 'playing') table.remark = table.words.terminal.resumed;

  const screen = new Screen(new Controls(table, keeper, { level, rule, grade, clock }, abilities));
  table.showNow = () => screen.refresh();
  screen.start();
  let lastSecond = 0;
  setInterval(() => {
    const second = Math.floor(table.sitting.elapsed / 1000);
    if (second === lastSecond) return;
    lastSecond = second;
    if (table.sitting.game.status === 'playing') table.tick();
    screen.refresh();
  }, TICK_MS);
}
