import { clamp } from '../../engine/clamp.ts';
import type { Cell } from '../../engine/grid.ts';
import type { Abilities } from '../screen/abilities.ts';
import type { MouseReport, TerminalEvent } from '../screen/input.ts';
import { Picture } from '../screen/picture.ts';
import type { ScreenClient } from '../screen/screen.ts';
import type { Choice } from '../store/store.ts';
import type { Keeper } from './keeper.ts';
import { Menu } from './menu.ts';
import { messageOf } from './messages.ts';
import { Sitting } from './sitting.ts';
import type { Table } from './table.ts';
import { View } from './view.ts';

const LEAP = 5;
const WHEEL_ROWS = 3;

const DIRECTIONS = new Map<string, Cell>(
  (
    [
      ['left', 'h', -1, 0],
      ['down', 'j', 0, 1],
      ['up', 'k', 0, -1],
      ['right', 'l', 1, 0],
    ] as const
  ).flatMap(([arrow, letter, x, y]) => [
    [arrow, { x, y }],
    [letter, { x, y }],
    [letter.toUpperCase(), { x: LEAP * x, y: LEAP * y }],
  ]),
);

/** Turns keys and mouse reports into what they mean at the table, or in the menu. */
export class Controls implements ScreenClient {
  readonly #table: Table;
  readonly #keeper: Keeper;
  readonly #view: View;
  readonly #unicode: boolean;
  #choice: Choice;
  #menu: Menu | undefined;
  /** In the order pressed, since an old terminal does not say which button was released. */
  #held: NonNullable<MouseReport['button']>[] = [];
  #wasPaused = false;

  constructor(table: Table, keeper: Keeper, choice: Choice, abilities: Abilities) {
    this.#table = table;
    this.#keeper = keeper;
    this.#choice = choice;
    this.#view = new View(abilities);
    this.#unicode = abilities.unicode;
  }

  draw(width: number, height: number): Picture {
    const picture = new Picture(width, height, this.#unicode);
    if (this.#menu) this.#menu.draw(picture, this.#table.words);
    else this.#view.draw(picture, this.#table, messageOf(this.#table, this.#keeper));
    return picture;
  }

  handle(event: TerminalEvent): void {
    if (!('key' in event)) return this.#useMouse(event);
    const { key } = event;
    if (key === 'q') process.exit();
    else if (key === 'focus-lost') this.#letGo();
    else if (this.#menu) this.#pressInMenu(this.#menu, key);
    else this.#pressAtTable(key);
  }

  leave(forGood: boolean): void {
    const table = this.#table;
    this.#letGo();
    this.#wasPaused = table.paused;
    table.paused = true;
    this.#keeper.save(table.sitting);
    if (forGood) this.#keeper.release(table.sitting);
  }

  comeBack(): void {
    this.#table.paused = this.#wasPaused;
  }

  #pressAtTable(key: string): void {
    const table = this.#table;
    const direction = DIRECTIONS.get(key);
    const opens = [' ', 'enter', 'home'].includes(key);
    if (key === 'n' || key === 'f2') this.#start(Sitting.begin(this.#choice));
    else if (key === 'm') this.#showMenu(new Menu(this.#choice, this.#keeper));
    else if (key === 'p' || (table.paused && opens)) table.paused = !table.paused;
    else if (table.paused) return;
    else if (key === '?') table.nextHint();
    else if (key === 'escape') table.dismissHint();
    else if (key === 'c') table.toggleChances();
    else if (key === 'u' || key === 'z') table.act({ kind: 'undo' });
    else if (direction) this.#moveCursor(direction);
    else if (opens) table.open();
    else if (key === 'f' || key === 'end') table.act({ kind: 'mark', ...table.cursor });
    if (direction || opens || key === 'f' || key === 'end') table.cursorShown = true;
  }

  #pressInMenu(menu: Menu, key: string): void {
    const direction = DIRECTIONS.get(key);
    if (direction) menu.move(direction);
    else if (key === 'd') this.#startDaily();
    else if (key === 'r') this.#retry();
    else if (key === 'escape' || key === 'm') this.#showMenu(undefined);
    else if (key === 'enter' || key === ' ') {
      this.#choice = menu.choice;
      this.#keeper.remember(menu.choice);
      this.#start(Sitting.begin(menu.choice));
    }
  }

  #showMenu(menu: Menu | undefined): void {
    this.#letGo();
    this.#menu = menu;
    this.#table.paused = menu !== undefined;
  }

  #start(next: Sitting): void {
    this.#showMenu(undefined);
    this.#table.switchTo(next);
  }

  /** Asking for the daily board while playing it must not throw the attempt away. */
  #startDaily(): void {
    const { circumstances, game } = this.#table.sitting;
    if (circumstances.tag && !game.isOver) this.#showMenu(undefined);
    else this.#start(this.#keeper.daily());
  }

  #retry(): void {
    const { setup, layout, start, grade } = this.#table.sitting.game;
    if (layout)
      this.#start(
        Sitting.begin({ ...setup, layout, start, grade }, { practice: true, assisted: true }),
      );
  }

  #moveCursor({ x, y }: Cell): void {
    const { cursor, sitting } = this.#table;
    const { width, height } = sitting.game.position;
    this.#table.cursor = {
      x: clamp(cursor.x + x, 0, width - 1),
      y: clamp(cursor.y + y, 0, height - 1),
    };
  }

  #useMouse(report: MouseReport): void {
    const { action, column, row, shift, control } = report;
    const table = this.#table;
    const point = this.#view.pointAt(column, row);
    const button = report.button ?? this.#held.at(-1);
    if (this.#menu) {
      if (action === 'down') this.#menu.click(row);
    } else if (action === 'wheel-up' || action === 'wheel-down') {
      const step = action === 'wheel-up' ? -WHEEL_ROWS : WHEEL_ROWS;
      this.#moveCursor(shift ? { x: step, y: 0 } : { x: 0, y: step });
    } else if (action === 'move') {
      if (this.#held.length > 0) table.act({ kind: 'move', ...point });
    } else if (action === 'up') {
      if (!button || !this.#held.includes(button)) return;
      this.#held = this.#held.filter((other) => other !== button);
      table.act({ kind: `${button}-up`, ...point });
    } else if (this.#view.isOnFace(column, row)) {
      this.#start(Sitting.begin(this.#choice));
    } else if (table.paused) {
      table.paused = false;
    } else if (button) {
      if (this.#held.includes(button)) this.#letGo();
      if (point.x >= 0) table.cursor = { x: Math.floor(point.x), y: Math.floor(point.y) };
      table.cursorShown = false;
      if (control && button === 'left') return table.act({ kind: 'mark', ...point });
      this.#held.push(button);
      table.act({
        kind: shift && button === 'left' ? 'shift-left-down' : `${button}-down`,
        ...point,
      });
    }
  }

  #letGo(): void {
    if (this.#held.length > 0) this.#table.act({ kind: 'let-go', x: -1, y: -1 });
    this.#held = [];
  }
}
