import type { Layout } from '../engine/layout.ts';
import type { Grade } from '../engine/rule.ts';
import { type Knowledge, MINE, OUTSIDE, SAFE, UNKNOWN } from '../solver/knowledge/knowledge.ts';
import { lowestBit, sizeOf } from '../solver/knowledge/masks.ts';
import { decideByPair } from '../solver/knowledge/pairs.ts';
import type { Budget } from './budget.ts';
import { findEnclosures } from './enclosures.ts';
import type { Grader } from './grader.ts';
import type { Random } from './random.ts';

/** Changes tried at one dead end, before one is made that does not get past it at once. */
const TRIALS = 24;
const TRIAL_COST = 6;
const MOST_PASSES = 12;
const MOST_FAILURES = 200;

/** Past half the cells, mines fit only in clumps. This many layouts given up are the sign of it. */
const LAYOUTS_WITHOUT_CLUMPS = 2;

/** How far the mine count may be off before it is corrected in the interior. */
const TOLERATED_SHORTFALL = 2;

/** A walled-in area up to this size is filled with mines. A larger one has its wall opened. */
const LARGEST_FILLED_ENCLOSURE = 3;

/**
 * Makes a random layout solvable with as few changes as it can. It plays the layout, and at each
 * dead end adds or removes one mine among the unknown cells, so that a deduction appears.
 *
 * No step taken so far is spoiled by that. A single clue's step leaves it no unknown cells; a pair's
 * leaves only cells that both share, and a change there moves both numbers alike. So the play goes
 * on where it stopped, and the time grows in line with the area.
 */
export class Repairer {
  readonly #grader: Grader;
  readonly #knowledge: Knowledge;
  readonly #random: Random;
  readonly #budget: Budget;
  readonly #logic: 'easy' | 'medium';
  readonly #wantsHardStep: boolean;
  #isMine: Uint8Array = new Uint8Array();
  /** Mines taken off the board, less those put on. */
  #shortfall = 0;
  #liveClues: number[] = [];
  #listed = 0;
  #givenUp = 0;

  constructor(grader: Grader, random: Random, budget: Budget, grade: Grade | undefined) {
    this.#grader = grader;
    this.#knowledge = grader.deducer.knowledge;
    this.#random = random;
    this.#budget = budget;
    this.#logic = grade === 'easy' ? 'easy' : 'medium';
    this.#wantsHardStep = grade === 'hard';
  }

  /** Changes the layout in place. If it gives up, the layout is of no further use. */
  repair(layout: Layout): boolean {
    this.#isMine = layout.isMine;
    this.#shortfall = 0;
    for (let pass = 0; pass < MOST_PASSES && !this.#budget.isSpent; pass++) {
      if (!this.#playThrough(layout)) continue;
      if (this.#restoreMineCount(layout)) return true;
      break;
    }
    this.#givenUp++;
    return false;
  }

  /** False if a wall had to be opened, which spoils the steps that found its mines. */
  #playThrough(layout: Layout): boolean {
    const { deducer } = this.#grader;
    const knowledge = this.#knowledge;
    this.#grader.begin(layout, layout.mines - this.#shortfall);
    this.#liveClues = [];
    this.#listed = 0;
    let nextEnclosureCheck = knowledge.unknownCount * 0.6;
    let hardStepsLeft = this.#wantsHardStep ? 8 : 0;
    while (!deducer.follow(this.#logic) && !this.#budget.isSpent) {
      // A harder step can be spoiled by a later change, so the finished layout is always judged.
      if (deducer.grade !== 'hard' && hardStepsLeft-- > 0 && deducer.follow('hard')) break;
      const isWalledIn = this.#pickLiveClue() === undefined;
      if (isWalledIn || knowledge.unknownCount < nextEnclosureCheck) {
        nextEnclosureCheck = knowledge.unknownCount * 0.6;
        if (!this.#removeEnclosures()) break;
      }
      if (!isWalledIn) this.#getPastDeadEnd();
      if (Math.abs(this.#shortfall) > TOLERATED_SHORTFALL) this.#adjustInterior();
    }
    this.#budget.spend(this.#grader.work);
    return deducer.isCleared;
  }

  #getPastDeadEnd(): void {
    const knowledge = this.#knowledge;
    const mark = knowledge.trailLength;
    for (let trial = 0; trial < TRIALS; trial++) {
      const paddedIndex = this.#pickFrontierCell();
      // The first trials are kept for changes that bring the mine count back and build no clump.
      const worsensCount = this.#holdsMine(paddedIndex) ? this.#shortfall > 0 : this.#shortfall < 0;
      if (worsensCount && trial < TRIALS / 2) continue;
      if (trial < TRIALS * 0.75 && this.#clumps(paddedIndex)) continue;
      this.#budget.spend(TRIAL_COST);
      this.#flip(paddedIndex);
      if (this.#provesSafeCell(paddedIndex, mark)) return;
      knowledge.undo(mark);
      this.#flip(paddedIndex);
    }
    this.#flip(this.#pickFrontierCell());
  }

  #provesSafeCell(changed: number, mark: number): boolean {
    const knowledge = this.#knowledge;
    const { clues, steps, trail, state } = knowledge;
    knowledge.settle();
    for (
      let around = this.#logic === 'easy' ? 0 : clues[changed];
      around !== 0;
      around &= around - 1
    ) {
      while (decideByPair(knowledge, changed + steps[lowestBit(around)])) knowledge.settle();
    }
    for (let entry = mark; entry < knowledge.trailLength; entry++) {
      if (state[trail[entry]] === SAFE) return true;
    }
    return false;
  }

  /** Any clue that still has unknown cells. Spent ones are dropped as they are met. */
  #pickLiveClue(): number | undefined {
    const { trail, trailLength, hidden } = this.#knowledge;
    const live = this.#liveClues;
    for (; this.#listed < trailLength; this.#listed++) {
      const clue = -trail[this.#listed];
      if (clue > 0 && hidden[clue] !== 0) live.push(clue);
    }
    while (live.length > 0) {
      const at = this.#random(live.length);
      if (hidden[live[at]] !== 0) return live[at];
      live[at] = live[live.length - 1];
      live.pop();
    }
    return undefined;
  }

  #pickFrontierCell(): number {
    const { hidden, steps } = this.#knowledge;
    const clue = this.#pickLiveClue() ?? 0;
    let cells = hidden[clue];
    for (let skip = this.#random(sizeOf(cells)); skip > 0; skip--) cells &= cells - 1;
    return clue + steps[lowestBit(cells)];
  }

  /** Deals with the areas that mines have walled in. False if one's wall had to be opened. */
  #removeEnclosures(): boolean {
    const knowledge = this.#knowledge;
    let wallsStand = true;
    this.#budget.spend(knowledge.state.length);
    for (const { cells, exits } of findEnclosures(knowledge)) {
      const safe = cells.filter((paddedIndex) => !this.#holdsMine(paddedIndex));
      if (safe.length <= LARGEST_FILLED_ENCLOSURE || exits.length === 0) {
        for (const paddedIndex of safe) this.#flip(paddedIndex);
        knowledge.settle();
        for (const paddedIndex of cells) knowledge.decide(paddedIndex, MINE);
      } else {
        const door = exits[this.#random(exits.length)];
        if (this.#holdsMine(door)) this.#toggle(knowledge.indexOf(door));
        wallsStand = false;
      }
    }
    return wallsStand;
  }

  /** Changes a cell that no clue has seen yet, if one is quickly found. */
  #adjustInterior(): void {
    const { state, clues } = this.#knowledge;
    for (let trial = 0; trial < TRIALS; trial++) {
      const paddedIndex = this.#random(state.length);
      if (state[paddedIndex] !== UNKNOWN || clues[paddedIndex] !== 0) continue;
      if (this.#holdsMine(paddedIndex) === this.#shortfall < 0 && !this.#clumps(paddedIndex))
        return this.#flip(paddedIndex);
    }
  }

  /**
   * Makes up the mine count with changes, anywhere, after which the layout still plays through. They
   * are tried many at once, or a large board would be played once for each.
   */
  #restoreMineCount(layout: Layout): boolean {
    const grader = this.#grader;
    const hardest = this.#wantsHardStep ? 'hard' : this.#logic;
    for (let batch = Infinity, failures = 0; this.#shortfall !== 0; ) {
      if (failures > MOST_FAILURES || this.#budget.isSpent) return false;
      batch = Math.min(batch, Math.abs(this.#shortfall));
      const changed = Array.from({ length: batch }, () => this.#adjustOneMine(failures < TRIALS));
      const stillPlays = grader.grade(layout, hardest, layout.mines - this.#shortfall);
      this.#budget.spend(grader.work);
      failures = stillPlays ? 0 : failures + 1;
      if (stillPlays) continue;
      for (const index of changed) this.#toggle(index);
      batch = Math.ceil(batch / 2);
    }
    return true;
  }

  /** Gives the index changed. One always exists, as the level's count fits beside the opening. */
  #adjustOneMine(avoidsClumps: boolean): number {
    for (let trial = 0; ; trial++) {
      const index = this.#random(this.#isMine.length);
      this.#budget.spend(1);
      if (this.#isMine[index] !== Number(this.#shortfall < 0)) continue;
      if (this.#grader.opening.includes(index)) continue;
      if (avoidsClumps && trial < TRIALS && this.#clumps(this.#knowledge.paddedIndexOf(index)))
        continue;
      this.#toggle(index);
      return index;
    }
  }

  /** Whether a change would add a mine between mines or edges, or take away one that is not. */
  #clumps(paddedIndex: number): boolean {
    if (this.#givenUp >= LAYOUTS_WITHOUT_CLUMPS) return false;
    const { state, stride } = this.#knowledge;
    const walls = [
      paddedIndex - stride,
      paddedIndex - 1,
      paddedIndex + 1,
      paddedIndex + stride,
    ].filter((next) => state[next] === OUTSIDE || this.#holdsMine(next));
    return this.#holdsMine(paddedIndex) !== walls.length > 1;
  }

  #holdsMine(paddedIndex: number): boolean {
    return this.#isMine[this.#knowledge.indexOf(paddedIndex)] === 1;
  }

  /** Changes an unknown cell, and the numbers around it. */
  #flip(paddedIndex: number): void {
    this.#knowledge.amend(paddedIndex, this.#holdsMine(paddedIndex) ? -1 : 1);
    this.#toggle(this.#knowledge.indexOf(paddedIndex));
  }

  #toggle(index: number): void {
    this.#shortfall += this.#isMine[index] ? 1 : -1;
    this.#isMine[index] ^= 1;
  }
}
