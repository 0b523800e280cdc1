import type { Level } from '../engine/level.ts';
import type { Counter } from './counting/counter.ts';
import { type Knowledge, SAFE } from './knowledge.ts';
import { countFully, createCounter, type Solution } from './solve.ts';

/** Opens a cell, by index, that the solver holds to be safe, and gives its number. */
export type Look = (index: number) => number;

/** Plays a board by logic, carrying what it knows from move to move. It sees only what it opens. */
export class Deducer {
  readonly knowledge: Knowledge;
  private readonly level: Level;
  private readonly counter: Counter;
  private look: Look = () => 0;
  /** Every safe cell this far along the trail is open. */
  private opened = 0;

  constructor(level: Level) {
    this.level = level;
    this.counter = createCounter(level);
    this.knowledge = this.counter.knowledge;
  }

  get isCleared(): boolean {
    return this.knowledge.unknownCount === this.knowledge.minesLeft;
  }

  begin(look: Look): void {
    this.look = look;
    this.opened = 0;
    this.knowledge.clear(this.level);
  }

  /** Opens a cell, and then all that single clues prove safe. */
  open(index: number): void {
    this.knowledge.decide(this.knowledge.spotOf(index), SAFE);
    this.followSingleClues();
  }

  /** Opens all that can be proved safe. Gives the position's solution if a guess is needed. */
  followAllLogic(): Solution | undefined {
    const { knowledge } = this;
    while (!this.isCleared) {
      const solution = countFully(this.counter);
      if (!solution) throw new Error('The numbers shown fit no layout');
      solution.counter.decideCertain(solution.count);
      if (knowledge.trailLength === this.opened) return solution;
      this.followSingleClues();
    }
    return undefined;
  }

  private followSingleClues(): void {
    const { knowledge } = this;
    while (knowledge.settle() && this.opened < knowledge.trailLength) {
      const spot = knowledge.trail[this.opened++];
      if (spot > 0 && knowledge.state[spot] === SAFE) {
        knowledge.reveal(spot, this.look(knowledge.indexOf(spot)));
      }
    }
  }
}
