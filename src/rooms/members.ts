import type { Joined } from './events.ts';

export interface Member {
  readonly id: number;
  readonly key: string;
  colour: number;
  name: string;
  hasLeft: boolean;
  points: number;
  /** The number of the last command that was settled, for each load of their page. */
  readonly settled: Map<string, number>;
}

/** Everyone who has joined a room. One who has left keeps their id and their points, and can come back. */
export class Members {
  readonly all: Member[] = [];
  places: number;

  constructor(places: number) {
    this.places = places;
  }

  /** Those who have a place, in the order of joining. */
  get seated(): Member[] {
    return this.all.filter(({ hasLeft }) => !hasLeft);
  }

  get isFull(): boolean {
    return this.seated.length >= this.places;
  }

  get(id: number): Member {
    return this.all[id - 1];
  }

  withKey(key: string): Member | undefined {
    return this.all.find((member) => member.key === key);
  }

  /** Undefined if there is no place. */
  join({ key, name, replaces }: Joined): Member | undefined {
    const known = this.withKey(key);
    if (known && !known.hasLeft) return known;
    if (this.isFull && replaces !== undefined) this.get(replaces).hasLeft = true;
    if (this.isFull) return undefined;
    const taken = new Set(this.seated.map(({ colour }) => colour));
    let colour = 0;
    while (taken.has(colour)) colour++;
    if (known) return Object.assign(known, { colour, hasLeft: false });
    const id = this.all.length + 1;
    this.all.push({ id, key, colour, name, hasLeft: false, points: 0, settled: new Map() });
    return this.get(id);
  }
}
