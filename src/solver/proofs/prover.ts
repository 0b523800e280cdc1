import { checkPosition, type Position } from '../../engine/position.ts';
import { Knowledge, MINE, SAFE, UNKNOWN } from '../knowledge/knowledge.ts';
import { lowestBit } from '../knowledge/masks.ts';
import { refusalOf } from './conflict.ts';
import { liveClues, spotsOf, squaredDistance } from './reach.ts';
import {
  type Budget,
  type Clash,
  type Economy,
  type Question,
  Search,
  USUAL_BUDGET,
} from './search.ts';
import { ShortProofs } from './short-proofs.ts';
import { Trial, type Verdict } from './trial.ts';

/** All lists are of cell indices, in reading order. */
export interface Proof {
  readonly clues: readonly number[];
  readonly usesMineCount: boolean;
  /** Every cell not yet known that these clues decide. */
  readonly safe: readonly number[];
  readonly mines: readonly number[];
  readonly economy: Economy;
}

export interface Known {
  readonly safe?: readonly number[];
  readonly mines?: readonly number[];
}

const SHORTEST_SEARCHED = 3;

/**
 * Proves a position's certain cells from the fewest clues. Any proof that does without the mine count
 * beats any that needs it. Making a prover solves the position, so keep one for a chain of proofs.
 */
export class Prover {
  /** The position and what has been learnt, with nothing deduced from them. */
  private readonly facts: Knowledge;
  private readonly trial: Trial;
  private readonly shortProofs: ShortProofs;
  private readonly budget: Budget;
  /** By spot, the certain cells not yet known. Undefined once something new may have added to them. */
  private certain: Map<number, Verdict> | undefined;
  private hasAllCertain = true;

  /** Refuses an impossible position, as `analyse` does. */
  constructor(position: Position, budget = USUAL_BUDGET) {
    checkPosition(position);
    this.budget = budget;
    this.facts = new Knowledge(position.width, position.height);
    this.facts.load(position);
    this.trial = new Trial(position);
    if (this.facts.brokenClue !== 0 || !this.findCertain()) throw refusalOf(position);
    this.dropDeductions();
    this.shortProofs = new ShortProofs(this.facts);
  }

  /** Lets later proofs take cells for granted, such as those of a `Proof`. They must be true. */
  learn({ safe = [], mines = [] }: Known): void {
    for (const index of safe) this.record(this.facts.spotOf(index), SAFE);
    for (const index of mines) this.record(this.facts.spotOf(index), MINE);
  }

  /** Follows the game: a covered cell now shows a number. */
  open(index: number, number: number): void {
    const spot = this.facts.spotOf(index);
    this.record(spot, SAFE);
    if (this.facts.state[spot] !== SAFE) return;
    this.facts.reveal(spot, number);
    this.dropDeductions();
    this.trial.setNumber(spot, number);
    this.shortProofs.noteChange(spot);
    this.certain = undefined;
  }

  /** Undefined if the cell is open, known already or not certain. */
  prove(index: number): Proof | undefined {
    const spot = this.facts.spotOf(index);
    const verdict = this.certainCells().get(spot);
    return verdict && this.search([[spot, verdict]], 1);
  }

  /** The simplest proof of any cell not yet known. Ties go to the one with a cell nearest `near`. */
  simplest(near = 0): Proof | undefined {
    const spot = this.facts.spotOf(near);
    const short = this.shortProofs.nearest(spot);
    if (short) return this.proofOf(short.clues, short.decided, false, 'fewest');
    const targets = this.targetsAround(spot);
    if (targets.length === 0) return undefined;
    const proof = this.search(targets, SHORTEST_SEARCHED);
    const mayMissSimpler = !this.hasAllCertain && proof.economy === 'fewest';
    return mayMissSimpler ? { ...proof, economy: 'all-needed' } : proof;
  }

  private record(spot: number, verdict: Verdict): void {
    const { facts } = this;
    const state = facts.state[spot];
    const proven = state === UNKNOWN ? this.certain?.get(spot) : state === MINE ? MINE : SAFE;
    if (proven && proven !== verdict) throw new Error('A known cell contradicts the numbers');
    if (state !== UNKNOWN) return;
    if (!this.certain?.delete(spot)) this.certain = undefined;
    facts.decide(spot, verdict);
    this.dropDeductions();
    this.trial.learn(spot, verdict);
    for (const clue of spotsOf(facts, spot, facts.clues[spot])) this.shortProofs.noteChange(clue);
  }

  private dropDeductions(): void {
    if (this.facts.brokenClue !== 0) throw new Error('A known cell contradicts the numbers');
    this.facts.undo(this.facts.trailLength);
  }

  private findCertain(): Map<number, Verdict> | undefined {
    const { doubts } = this.trial;
    this.certain = this.trial.certainCells(liveClues(this.facts));
    this.hasAllCertain = this.trial.doubts === doubts;
    return this.certain;
  }

  private certainCells(): ReadonlyMap<number, Verdict> {
    const certain = this.certain ?? this.findCertain();
    if (!certain) throw new Error('A known cell contradicts the numbers');
    return certain;
  }

  /** Certain cells, nearest first. Those that touch the same clues share their proofs, so one will do. */
  private targetsAround(near: number): [number, Verdict][] {
    const { facts } = this;
    const distance = (spot: number): number => squaredDistance(facts, spot, near);
    const byClues = new Map<number, [number, Verdict]>();
    for (const target of this.certainCells()) {
      const [spot] = target;
      const mask = facts.clues[spot];
      const bit = lowestBit(mask);
      const key = mask && (mask >> bit) * facts.state.length + spot + facts.steps[bit];
      const rival = byClues.get(key);
      if (!rival || distance(spot) < distance(rival[0])) byClues.set(key, target);
    }
    return [...byClues.values()].toSorted(([a], [b]) => distance(a) - distance(b) || a - b);
  }

  private search(targets: readonly [number, Verdict][], floor: number): Proof {
    const { facts, trial, budget } = this;
    const ask = (usesMineCount: boolean): Question[] =>
      targets.map(([spot, verdict]) => ({
        usesMineCount,
        denied: { spot, verdict },
        starts: spotsOf(facts, spot, facts.clues[spot]),
      }));
    const local = new Search(facts, trial, budget);
    const clash = local.run(ask(false), floor);
    if (clash) return this.conclude(clash);

    const countIsNeeded = local.isConclusive;
    const questions = ask(true);
    const counted = new Search(facts, trial, budget).run(questions, 0);
    if (counted && countIsNeeded) return this.conclude(counted);
    // The solver proved the cell from the whole position, so that at least is a proof.
    const fallback = counted ?? { question: questions[0], clues: liveClues(facts) };
    return this.conclude({ ...fallback, economy: 'unchecked' });
  }

  private conclude({ question: { usesMineCount, denied }, clues, economy }: Clash): Proof {
    const decided =
      (usesMineCount ? this.trial.certainCells(clues) : undefined) ?? this.decidedBy(clues);
    if (denied) decided.set(denied.spot, denied.verdict);
    return this.proofOf(clues, decided, usesMineCount, economy);
  }

  private decidedBy(clues: readonly number[]): Map<number, Verdict> {
    const { facts, trial } = this;
    const certain = this.certainCells();
    const decided = new Map<number, Verdict>();
    const lastWork = trial.work + USUAL_BUDGET.shrink;
    for (const spot of new Set(clues.flatMap((clue) => spotsOf(facts, clue, facts.hidden[clue])))) {
      const verdict = certain.get(spot);
      if (!verdict || trial.work > lastWork) continue;
      const denied = { spot, verdict };
      if (!trial.fits(clues, { usesMineCount: false, denied })) decided.set(spot, verdict);
    }
    return decided;
  }

  private proofOf(
    clues: readonly number[],
    decided: ReadonlyMap<number, Verdict>,
    usesMineCount: boolean,
    economy: Economy,
  ): Proof {
    const indices = (spots: readonly number[]): number[] =>
      spots.map((spot) => this.facts.indexOf(spot)).toSorted((a, b) => a - b);
    const cells = [...decided.keys()];
    const safe = indices(cells.filter((spot) => decided.get(spot) === SAFE));
    const mines = indices(cells.filter((spot) => decided.get(spot) === MINE));
    return { clues: indices(clues), usesMineCount, safe, mines, economy };
  }
}
