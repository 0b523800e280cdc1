import { deal } from '../dealer/deal.ts';
import { spare } from '../dealer/fair.ts';
import { indexAt } from '../engine/grid.ts';
import { minesAround } from '../engine/layout.ts';
import type { Level } from '../engine/level.ts';
import { Tile } from '../engine/position.ts';
import type { Rule } from '../engine/rule.ts';
import { firstMove } from '../solver/best-move.ts';
import { Deducer } from '../solver/deducer.ts';
import { chooseGuess, type Guess } from '../solver/guessing/choose-guess.ts';

export interface BotRun {
  readonly level: Level;
  readonly rule: Rule;
  readonly seed: string;
}

export interface BotGame {
  readonly won: boolean;
  /** After the first click. In a lost game the last one was fatal. */
  readonly guesses: readonly Guess[];
}

/** The seed of a run's game, counted from 0. `surefoot play --seed` deals the same board from it. */
export function gameSeed(seed: string, number: number): string {
  return `${seed}/${number}`;
}

/** Plays the moves of `bestMove`, but without reading the whole position again for each. */
export class Bot {
  readonly #run: BotRun;
  readonly #deducer: Deducer;

  constructor(run: BotRun) {
    this.#run = run;
    this.#deducer = new Deducer(run.level);
  }

  play(number: number): BotGame {
    const { level, rule, seed } = this.#run;
    const deducer = this.#deducer;
    const start = firstMove(level, rule);
    const boardSeed = gameSeed(seed, number);
    let { layout } = deal({ level, rule, seed: boardSeed, start });
    const tiles = new Uint8Array(layout.isMine.length).fill(Tile.Covered);
    const guesses: Guess[] = [];
    deducer.begin((index) => {
      if (layout.isMine[index]) throw new Error('The solver took a mine for a safe cell');
      tiles[index] = minesAround(layout, index);
      return tiles[index];
    });
    deducer.open(indexAt(level, start));
    for (let stuck = deducer.followAllLogic(); stuck; stuck = deducer.followAllLogic()) {
      const guess = chooseGuess(stuck);
      const index = deducer.knowledge.indexOf(guess.paddedIndex);
      guesses.push(guess);
      if (rule === 'fair' && layout.isMine[index]) {
        const fatal = { position: { ...level, tiles }, layout, cells: [index] };
        layout = spare({ ...fatal, seed: `${boardSeed}/${guesses.length}` }) ?? layout;
      }
      if (layout.isMine[index]) return { won: false, guesses };
      deducer.open(index);
    }
    return { won: true, guesses };
  }
}
