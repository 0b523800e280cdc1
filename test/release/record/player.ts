import type { Cell, Game, Setup } from '../../../src/index.ts';
import type { Played } from '../fixtures.ts';
import { library } from './release.ts';

const { analyse, cellName, formatLevel, formatPosition, parseCell, Tile } = library;

/** The page or the terminal. */
export interface Hands {
  move(kind: 'open' | 'mark' | 'undo', cell: string): Promise<void>;
  /** The stored setup of the game on screen, which is there once it has had a move. */
  setup(): Promise<Partial<Setup>>;
  /** Waits until the game on screen has caught up. */
  settle(shows: string): Promise<void>;
}

export const rowsOf = ({ position }: Game) =>
  formatPosition(position).trim().split('\n').slice(1).join('/');

/** Plays one game, and knows its mines from a twin in the release's library. */
export class Player {
  readonly twin: Game;
  readonly #hands: Hands;

  constructor(hands: Hands, twin: Game) {
    this.#hands = hands;
    this.twin = twin;
  }

  static async begin(hands: Hands, first: string): Promise<Player> {
    await hands.move('open', first);
    const twin = new library.Game(await hands.setup());
    twin.apply({ kind: 'open', time: 0, ...parseCell(first, twin.position) });
    await hands.settle(rowsOf(twin));
    return new Player(hands, twin);
  }

  async move(kind: 'open' | 'mark' | 'undo', cell = 'A1'): Promise<void> {
    await this.#hands.move(kind, cell);
    this.twin.apply({ kind, time: 0, ...parseCell(cell, this.twin.position) });
    await this.#hands.settle(rowsOf(this.twin));
  }

  get mine(): string {
    return covered(this.twin, true)[0].name;
  }

  async win(): Promise<void> {
    while (!this.twin.isOver) await this.move('open', covered(this.twin, false)[0].name);
  }

  /** Plays on until it has to guess, and then picks a mine. False if the game was won first. */
  async guessWrong(): Promise<boolean> {
    while (!this.twin.isOver) {
      const { mineChance } = analyse(this.twin.position);
      const safe = covered(this.twin, false).find(({ index }) => mineChance[index] === 0);
      const mine = covered(this.twin, true).find(({ index }) => mineChance[index] < 1);
      await this.move('open', (safe ?? mine)?.name);
      if (!safe) return true;
    }
    return false;
  }

  ended(name: string, more: Partial<Played> = {}): Played {
    const { status, position } = this.twin;
    return { name, level: formatLevel(position), status, shows: rowsOf(this.twin), ...more };
  }

  unfinished(name: string): Played {
    const copy = new library.Game(this.twin.setup, this.twin.log);
    const toOpen: string[] = [];
    while (!copy.isOver) {
      const [{ name: next, cell }] = covered(copy, false);
      toOpen.push(next);
      copy.apply({ kind: 'open', time: 0, ...cell });
    }
    return this.ended(name, { toOpen, cleared: rowsOf(copy) });
  }
}

function covered({ position: { tiles, width }, layout }: Game, areMines: boolean) {
  return [...tiles.keys()]
    .filter((index) => tiles[index] === Tile.Covered && Boolean(layout?.isMine[index]) === areMines)
    .map((index) => {
      const cell: Cell = { x: index % width, y: Math.floor(index / width) };
      return { index, cell, name: cellName(cell) };
    });
}

/** Boards are dealt by chance, so one may be won too soon for what is wanted of it. */
export async function until(
  begin: () => Promise<Player>,
  wanted: (player: Player) => boolean | Promise<boolean>,
  games: Played[],
): Promise<Player> {
  for (;;) {
    const player = await begin();
    if (await wanted(player)) return player;
    games.push(player.ended('won by chance'));
  }
}

export const goesOn = ({ twin }: Player) => !twin.isOver;
export const guessesWrong = (player: Player) => player.guessWrong();
