import { hint } from '../../coach/hint.ts';
import { review } from '../../coach/review.ts';
import { reasoningStages, type Stage, stagesOf } from '../../coach/stages.ts';
import { type Cell, indexAt } from '../../engine/grid.ts';
import { isOpen, Tile } from '../../engine/position.ts';
import { SurefootError } from '../../engine/problems.ts';
import gameWords from '../../locales/compiled/game.ts';
import menuWords from '../../locales/compiled/menus.ts';
import problems from '../../locales/compiled/problems.ts';
import terminalWords from '../../locales/compiled/terminal.ts';
import type { Language, Messages } from '../../locales/languages.ts';
import { timeLimitMs } from '../../play/clock.ts';
import { asSentence, describeErrorIn } from '../../play/describe.ts';
import type { Action } from '../../play/input.ts';
import { type Analysis, analysisOf, solveOrRefuse } from '../../solver/analyse.ts';
import { type Move, moveFrom } from '../../solver/best-move.ts';
import type { Keeper } from './keeper.ts';
import type { Sitting } from './sitting.ts';

export type Words = Messages['game'] &
  Pick<Messages['menus'], 'rules'> & { terminal: Messages['terminal'] };

/** The game in front of the player, the cursor and the coach: all that a key or a click can change. */
export class Table {
  readonly words: Words;
  sitting: Sitting;
  cursor: Cell = { x: 0, y: 0 };
  cursorShown = true;
  /** Said until the next move. */
  remark = '';
  setRecord = false;
  chances: (Analysis & { readonly best: Move | undefined }) | undefined;
  /** Shows the table at once, before work that holds everything up. */
  showNow = (): void => {};
  readonly #keeper: Keeper;
  readonly #language: Language;
  #paused = false;
  #wantsChances = false;
  #stages: readonly Stage[] = [];
  #reached = -1;

  constructor(sitting: Sitting, keeper: Keeper, language: Language) {
    this.sitting = sitting;
    const { rules } = menuWords[language];
    this.words = { ...gameWords[language], rules, terminal: terminalWords[language] };
    this.#keeper = keeper;
    this.#language = language;
    this.#sitDown();
  }

  get paused(): boolean {
    return this.#paused && this.sitting.game.status === 'playing';
  }

  set paused(paused: boolean) {
    this.#paused = paused && this.sitting.game.status === 'playing';
    this.#runStopwatch();
  }

  get stage(): Stage | undefined {
    return this.#reached < 0 ? undefined : this.#stages[this.#reached];
  }

  /** Whether `nextHint` has more to say of what it has begun, or of a loss. */
  get hasMoreToSay(): boolean {
    return this.#reached < this.#stages.length - 1 || this.stage?.next === 'play';
  }

  /** Leaves the present game for another. */
  switchTo(next: Sitting): void {
    this.#keeper.leave(this.sitting);
    this.sitting = next;
    this.#sitDown();
  }

  act(action: Action): void {
    if (this.paused) return;
    const { sitting, words } = this;
    const { game } = sitting;
    const wasReady = game.status === 'ready';
    if (action.kind === 'open' || action.kind === 'left-up') this.#warnOfDealing();
    try {
      const effect = sitting.play(action);
      if (!effect) return;
      this.remark = effect.spared
        ? words.spared
        : wasReady && game.noRoomForOpening
          ? words.noRoomForOpening
          : '';
    } catch (error) {
      if (!(error instanceof SurefootError)) throw error;
      this.remark = asSentence(
        words,
        describeErrorIn(this.#language, problems[this.#language], error),
      );
      return;
    }
    this.#afterChange();
    this.setRecord = this.#keeper.save(sitting);
  }

  /** Opens the cell under the cursor, or chords it. */
  open(): void {
    const { position } = this.sitting.game;
    this.act({
      kind: isOpen(position.tiles[indexAt(position, this.cursor)]) ? 'chord' : 'open',
      ...this.cursor,
    });
  }

  /** Called every second of play. */
  tick(): void {
    const { sitting } = this;
    if (sitting.elapsed >= timeLimitMs(sitting.game.setup.clock)) this.act({ kind: 'wait' });
    else this.#keeper.save(sitting);
  }

  /** Asks for a hint, or for more of it, and in the end makes its move. */
  nextHint(): void {
    const { game } = this.sitting;
    const move = this.stage?.next === 'play' ? this.stage.lights.move : undefined;
    if (move) {
      this.cursor = move;
      if (game.position.tiles[indexAt(game.position, move)] === Tile.Flag)
        this.act({ kind: 'mark', ...move });
      return this.open();
    }
    if (this.#stages.length === 0 && !game.isOver) {
      this.#markAssisted();
      const options = {
        near: this.cursor,
        language: this.#language,
        rule: game.setup.rule,
        start: game.start,
      };
      this.#stages = stagesOf(hint(game.position, options), game.position, this.#language);
    }
    this.#reached = this.hasMoreToSay ? this.#reached + 1 : -1;
    this.cursorShown &&= !this.stage;
  }

  dismissHint(): void {
    this.#reached = -1;
  }

  toggleChances(): void {
    this.#wantsChances = !this.#wantsChances;
    this.remark = '';
    this.dismissHint();
    this.#findChances();
  }

  /** The search for a no-guess board can take seconds. */
  #warnOfDealing(): void {
    const { remark, sitting } = this;
    if (sitting.game.layout || sitting.game.setup.rule !== 'no-guess') return;
    this.remark = `${this.words.dealing}...`;
    this.showNow();
    this.remark = remark;
  }

  #sitDown(): void {
    const { game } = this.sitting;
    this.cursor = game.start ?? { x: game.position.width >> 1, y: game.position.height >> 1 };
    this.remark = '';
    this.setRecord = this.#paused = this.#wantsChances = false;
    this.#keeper.take(this.sitting);
    this.#afterChange();
  }

  #afterChange(): void {
    const { game } = this.sitting;
    this.#runStopwatch();
    this.#stages = [];
    this.#reached = -1;
    this.#findChances();
    if (game.status !== 'lost' || game.timedOut) return;
    const { text, steps = [] } = review(game, { language: this.#language });
    this.remark = text;
    this.#stages = reasoningStages(steps);
  }

  #findChances(): void {
    const { game } = this.sitting;
    this.chances = undefined;
    if (!this.#wantsChances || game.status !== 'playing') return;
    this.#markAssisted();
    const solution = solveOrRefuse(game.position);
    this.chances = {
      ...analysisOf(solution),
      best: moveFrom(solution, game.position, game.setup.rule),
    };
  }

  #markAssisted(): void {
    if (this.sitting.circumstances.assisted) return;
    this.sitting.note({ assisted: true });
    this.#keeper.save(this.sitting);
  }

  #runStopwatch(): void {
    this.sitting.stopwatch.setRunning(this.sitting.game.status === 'playing' && !this.#paused);
  }
}
