/** A connected piece of the frontier. It owns a run of each list in the `Store`. */
export interface Region {
  readonly firstGroup: number;
  readonly endGroup: number;
  readonly firstMember: number;
  readonly endMember: number;
  /** How many clues are half-counted at once, at the most. */
  readonly breadth: number;
  /** Set by the sweep: the region can hold from `least` to `least + length - 1` mines. */
  least: number;
  length: number;
  /** Where the weight of each of those counts is in `forward`, and its outside weight in `backward`. */
  at: number;
  /** The logarithm of what the weights were divided by. */
  logScale: number;
  firstState: number;
  firstEdge: number;
  /** Set instead of a sweep, if that would cost too much. */
  estimate: Estimate | undefined;
}

/** How many mines a region is thought to hold, at some odds of a mine. */
export interface Estimate {
  readonly mean: number;
  readonly variance: number;
  readonly logOdds: number;
}

/** How much of each list is in use. */
export interface Usage {
  members: number;
  groups: number;
  edges: number;
  states: number;
  weights: number;
}

/** A look-ahead keeps this many counts alive at once, each with regions of its own. */
const DEEPEST_NESTING = 6;

/** On a board with more cells than this, there is room for one count only. */
export const LARGEST_NESTED = 40_000;

/**
 * Flat lists that hold all regions, used as a stack: counting allocates next to nothing, and a
 * supposition's regions are dropped by resetting `used`.
 */
export class Store {
  readonly used: Usage = { members: 0, groups: 0, edges: 0, states: 0, weights: 0 };

  /** A member is a frontier cell, with the clues that it touched when its region was planned. */
  readonly memberCell: Int32Array;
  readonly memberClues: Uint16Array;

  /** A group is the members that touch the same clues. Only its number of mines matters. */
  readonly groupSize: Uint8Array;
  readonly groupChance: Float64Array;
  readonly groupEndTerm: Int32Array;
  readonly groupEndEdge: Int32Array;
  readonly groupEndState: Int32Array;

  /**
   * A term ties a group to one of its clues, whose need is kept in a slot of the sweep's states.
   * Terms last only from the planning of a region to its sweep.
   */
  readonly termSlot: Int32Array;
  /** The clue's need if this is its first group, otherwise 0. */
  readonly termOpens: Uint8Array;
  /** How many of the clue's cells come after this group. */
  readonly termRoom: Uint8Array;

  /** An edge puts some mines in a group, and leads from one state to the next. */
  readonly edgeFrom: Int32Array;
  readonly edgeTo: Int32Array;
  readonly edgeMines: Uint8Array;

  /** A state has a weight for each number of mines so far, from its least to its most. */
  readonly stateLeast: Int32Array;
  readonly stateMost: Int32Array;
  readonly stateAt: Int32Array;

  readonly forward: Float64Array;
  readonly backward: Float64Array;

  /** `states` bounds the memory, and so the work, that the sweeps may take in all. */
  constructor(cells: number, states: number) {
    const members = cells * (cells <= LARGEST_NESTED ? DEEPEST_NESTING : 1);
    this.memberCell = new Int32Array(members);
    this.memberClues = new Uint16Array(members);
    this.groupSize = new Uint8Array(members);
    this.groupChance = new Float64Array(members);
    this.groupEndTerm = new Int32Array(members);
    this.groupEndEdge = new Int32Array(members);
    this.groupEndState = new Int32Array(members);
    this.termSlot = new Int32Array(8 * cells);
    this.termOpens = new Uint8Array(8 * cells);
    this.termRoom = new Uint8Array(8 * cells);
    this.edgeFrom = new Int32Array(2 * states);
    this.edgeTo = new Int32Array(2 * states);
    this.edgeMines = new Uint8Array(2 * states);
    this.stateLeast = new Int32Array(states);
    this.stateMost = new Int32Array(states);
    this.stateAt = new Int32Array(states + 1);
    // An estimated region needs a weight for each of its cells, whatever the sweeps have taken.
    this.forward = new Float64Array(6 * states + 2 * members);
    this.backward = new Float64Array(this.forward.length);
  }

  get weightLimit(): number {
    return 6 * this.stateLeast.length;
  }

  mark(): Usage {
    const { members, groups, edges, states, weights } = this.used;
    return { members, groups, edges, states, weights };
  }

  release(mark: Usage): void {
    const { used } = this;
    used.members = mark.members;
    used.groups = mark.groups;
    used.edges = mark.edges;
    used.states = mark.states;
    used.weights = mark.weights;
  }
}

export const NOTHING_USED: Usage = { members: 0, groups: 0, edges: 0, states: 0, weights: 0 };
