const LOWEST = -128;

/** Small scores by place, in a tree of maxima, so that the first best place is found without a scan. */
export class MaxTree {
  readonly #leaves: number;
  readonly #tree: Int8Array;

  constructor(places: number) {
    this.#leaves = 2 ** Math.ceil(Math.log2(places));
    this.#tree = new Int8Array(2 * this.#leaves).fill(LOWEST);
  }

  get bestScore(): number {
    return this.#tree[1];
  }

  get firstBestPlace(): number {
    let node = 1;
    while (node < this.#leaves) node = 2 * node + Number(this.#tree[2 * node] < this.#tree[node]);
    return node - this.#leaves;
  }

  set(place: number, score: number): void {
    const tree = this.#tree;
    let best = score;
    for (let node = this.#leaves + place; node > 0 && tree[node] !== best; node >>= 1) {
      tree[node] = best;
      best = Math.max(best, tree[node ^ 1]);
    }
  }
}
